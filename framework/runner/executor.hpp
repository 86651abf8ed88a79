/// \file
/// Where a student's code is compiled and run. The builder and the test runner are the same for
/// `test`, `pack`, `grade` and `author check`; only their executor differs.
#pragma once

#include <limits>
#include <memory>
#include <string>

#include "core/error.hpp"
#include "course/project.hpp"
#include "platform/process.hpp"

namespace plab {

/// The machine is at fault and not the code, so there is no verdict to give.
class MachineError : public InputError {
 public:
  using InputError::InputError;
};

inline constexpr double no_time_limit = std::numeric_limits<double>::infinity();

/// What one program may use. The defaults suit a tool such as `nm`, and 0 means no limit.
struct SupervisorLimits {
  int cpu_seconds = 20;  ///< In its own code and in the kernel together.
  int user_seconds = 0;  ///< In its own code alone.
  int asleep_seconds = 0;
  int megabytes = 2048;
  int disk_megabytes = 256;
  int output_megabytes = 0;  ///< After this much, a host is told to discard what it prints.
  int threads = 64;
  bool is_test = false;  ///< A test may start no process.
  double wall_seconds = no_time_limit;
};

/// A temporary place for one run of one program.
class Workspace {
 public:
  explicit Workspace(const fs::path& parent);
  virtual ~Workspace();

  /// The program's current folder, which starts empty. It may write nowhere else.
  fs::path work() const { return folder_.path() / "work"; }

  /// Lets this workspace's program read a file or folder, and returns the path that it must use.
  virtual std::string share(const fs::path& path) = 0;
  /// The same for something that is no secret, so that all workspaces may use one copy.
  virtual std::string share_public(const fs::path& path) = 0;
  /// Turns the paths that share() and share_public() returned back into the original ones.
  virtual std::string with_original_paths(std::string text) const = 0;

  /// The command that runs `command` here, under `plab_sandbox_init`.
  virtual Command supervised(const Command& command, const SupervisorLimits& limits) = 0;

 protected:
  const fs::path& path() const { return folder_.path(); }

 private:
  TemporaryFolder folder_;
};

/// Its methods may be called from several threads.
class Executor {
 public:
  virtual ~Executor() = default;

  virtual std::unique_ptr<Workspace> workspace() const = 0;
  /// A folder for files that no workspace is given unless they are shared with it.
  virtual fs::path private_folder() const = 0;
};

/// Runs programs with the user's own rights. It applies the same limits as the sandbox, and so
/// contains accidents, but it hides nothing.
class DirectExecutor : public Executor {
 public:
  explicit DirectExecutor(const Project& project) : project_{project} {}

  std::unique_ptr<Workspace> workspace() const override;
  fs::path private_folder() const override { return project_.build / "stages"; }

 private:
  const Project& project_;
};

/// What `plab_sandbox_init` does to a program, beyond its limits.
struct Confinement {
  int user = 0;                ///< The user to become, or 0 to stay.
  int tasks = 0;               ///< The limit on that user's threads and processes, or 0.
  bool filters_calls = false;  ///< Whether to apply the seccomp filter.
  Strings readable{};          ///< If not empty, Landlock allows reading only beneath these.
};

/// The arguments of `plab_sandbox_init`, which platform/sandbox_init/main.cpp reads.
Strings sandbox_init_arguments(const Command& command, const SupervisorLimits& limits,
                               const fs::path& work, const Confinement& confinement);

}  // namespace plab
