#pragma once

#include "runtime/job.hpp"

namespace plab {

/// Runs `plab` in the background to build a scene, while the window goes on. The result and the
/// progress come back in files. What `plab` prints is only passed on, if the build fails.
class SceneLoader {
 public:
  /// `name` is as `demo` and `run` take it.
  SceneLoader(const ReloadContext& reload, std::string name, bool reference);

  /// The result, once `plab` has ended. It does not wait.
  std::optional<JobResult> poll();
  /// A line for the user.
  std::string progress();

 private:
  std::string name_;
  TemporaryFolder folder_;
  fs::path result_file_ = folder_.path() / "result";
  fs::path progress_file_ = folder_.path() / "progress";  ///< See cmake/build.sh.
  ChildProcess child_;
  int steps_done_ = 0, steps_ = 0;
};

}  // namespace plab
