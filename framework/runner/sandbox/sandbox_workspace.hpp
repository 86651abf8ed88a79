#pragma once

#include "runner/sandbox/sandbox.hpp"

namespace plab {

/// Copies a file or folder to its whole path beneath `root`, so that relative paths between copies
/// still work. Anyone who can reach `root` may read the copy. Returns its path.
fs::path copy_beneath(const fs::path& root, const fs::path& path);

/// If the grader is root, each workspace has a user id of its own.
class SandboxWorkspace : public Workspace {
 public:
  explicit SandboxWorkspace(const Sandbox& sandbox);
  ~SandboxWorkspace() override;

  std::string share(const fs::path& original) override { return copy_beneath(files(), original); }
  std::string share_public(const fs::path& original) override { return sandbox_.publish(original); }
  std::string with_original_paths(std::string text) const override;
  Command supervised(const Command& command, const SupervisorLimits& limits) override;

 private:
  fs::path files() const { return path() / "files"; }
  Strings bubblewrap() const;

  const Sandbox& sandbox_;
  int user_ = 0;
};

}  // namespace plab
