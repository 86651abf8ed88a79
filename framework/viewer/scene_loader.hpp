#pragma once

#include "runtime/job.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// Has `plab` build a scene and write its job, while the window goes on.
class SceneLoader {
 public:
  /// `name` is as `demo` and `run` take it.
  SceneLoader(const ReloadContext& reload, std::string name, bool reference);

  /// The job, once it is ready. It does not wait. Throws InputError with what `plab` said.
  std::optional<Job> poll();
  /// A line for the user.
  std::string progress();

 private:
  std::string name_;
  TemporaryFolder folder_;
  ChildProcess child_;
};

/// Tells when the user has saved a source file.
class SaveWatcher {
 public:
  /// Whether the sources are no longer those that `reload` was built from, and have stopped
  /// changing. If so, it takes their stamp. It looks at the disk only a few times a second.
  bool saw_save(ReloadContext& reload);

 private:
  Stopwatch since_look_;
  std::size_t seen_ = 0;
};

}  // namespace plab
