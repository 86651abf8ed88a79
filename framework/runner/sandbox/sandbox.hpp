/// \file
/// The executor of `grade` and `review`. docs/isolation.md says what each kind of isolation stops.
#pragma once

#include <mutex>
#include <set>

#include "course/course.hpp"
#include "runner/executor.hpp"

namespace plab {

/// From the strongest to none.
enum class Isolation { bubblewrap, landlock, user, trusted };

inline const Strings isolation_names{"bubblewrap", "landlock", "user", "trusted"};
inline std::string isolation_name(Isolation isolation) {
  return isolation_names.at(static_cast<std::size_t>(isolation));
}
/// A sentence for reports, on the isolation of this name.
std::string isolation_description(const std::string& name);

/// Runs each program apart from the checkout and from every other program. A program sees the
/// system's folders, and copies of the files that were shared with its workspace.
class Sandbox : public Executor {
 public:
  /// Takes the first of `choices` that works and leaves none of `secrets` readable. Throws
  /// InputError, with the reason for each, if there is none.
  Sandbox(const Project& project, const Course& course, const std::vector<Isolation>& choices,
          std::vector<fs::path> secrets);

  Isolation isolation() const { return isolation_; }
  std::unique_ptr<Workspace> workspace() const override;
  fs::path private_folder() const override { return folder_.path() / "private"; }

 private:
  friend class SandboxWorkspace;

  fs::path public_folder() const { return folder_.path() / "public"; }
  fs::path workspaces_folder() const { return folder_.path() / "workspaces"; }
  /// Copies a file or folder to the public folder, unless it is there already.
  fs::path publish(const fs::path& path) const;
  void publish_headers(const Course& course);
  /// Why the current kind of isolation cannot be used, or "".
  std::string isolation_problem() const;

  const Project& project_;
  TemporaryFolder folder_;
  /// Removes the folder, which may hold hidden tests, if this program is killed.
  ChildProcess cleaner_;
  std::vector<fs::path> secrets_;
  Strings system_;                 ///< The folders of the compiler and the libraries.
  std::vector<fs::path> covered_;  ///< The secret folders inside those, which bubblewrap hides.
  Isolation isolation_ = Isolation::trusted;
  mutable std::mutex mutex_;
  mutable std::set<int> users_;  ///< The user ids of the workspaces that exist now.
  mutable std::set<fs::path> published_;
};

}  // namespace plab
