/// \file
/// A real disk that can be filled, for tests of what commands do when they run out of space.
#pragma once

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "framework/helpers.hpp"
#include "platform/git.hpp"
#include "support/folders.hpp"

#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>
#endif

namespace plab {

/// A folder's files, less backups, and if it is a repository, its commit and its index.
inline FileSet state_of(const fs::path& folder) {
  FileSet state;
  for (const std::string& path : files_under(folder, "", {".git", "backups"})) {
    state[path] = read_file(folder / path);
  }
  if (const Git git{folder}; git.is_repository()) {
    state[".git"] = git.head().value_or("") + git.run({"ls-files", "--stage"});
  }
  return state;
}

class SmallDisk {
 public:
  const fs::path& path() const { return folder_.path(); }

  /// Mounts the disk for this process alone, and makes it the temporary folder too.
  bool mount() const {
#ifdef __linux__
    const FileSet maps{{"uid_map", fmt::format("0 {} 1", geteuid())},
                       {"gid_map", fmt::format("0 {} 1", getegid())}};
    if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return false;
    std::ofstream{"/proc/self/setgroups"} << "deny";
    for (const auto& [name, map] : maps) std::ofstream{"/proc/self/" + name} << map;
    return ::mount("none", path().c_str(), "tmpfs", 0, "size=8m") == 0 &&
           setenv("TMPDIR", path().c_str(), 1) == 0;
#else
    return false;
#endif
  }

  /// Runs `action` on a fresh `copy` of `original` with 0, 1, 2, ... blocks free, until it
  /// succeeds. Each failure must name the cause and change nothing, and is retried with space to
  /// spare. `check_done` follows every success. Returns the number of failures.
  int sweep(const fs::path& original, const fs::path& copy, const std::function<void()>& action,
            const std::function<void()>& check_done) const {
    const FileSet before = state_of(original);
    for (int blocks = 0;; ++blocks) {
      SCOPED_TRACE(fmt::format("with {} blocks free", blocks));
      fs::remove_all(copy);
      fs::copy(original, copy, fs::copy_options::recursive);
      const std::size_t spare = blocks * sysconf(_SC_PAGESIZE);
      write_file(path() / "filler", std::string(fs::space(path()).available - spare, 'x'));
      bool failed = true;
      const std::string refusal = refusal_of([&] {
        action();
        failed = false;
      });
      fs::remove(path() / "filler");
      if (failed) {
        EXPECT_THAT(refusal, testing::ContainsRegex("disk is full|No space left|diskspace"));
        EXPECT_EQ(state_of(copy), before) << refusal;
        action();
      }
      check_done();
      if (!failed || testing::Test::HasFailure()) return blocks;
    }
  }

 private:
  TemporaryFolder folder_;
};

/// Runs the rest of a test in a child process that has a disk of its own. Skips the test where the
/// system allows no such mount.
inline void on_small_disk(const std::function<void(const SmallDisk&)>& body) {
  constexpr int cannot_mount = 77;
  const SmallDisk disk;
  std::fflush(nullptr);
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    if (!disk.mount()) _exit(cannot_mount);
    EXPECT_NO_THROW(body(disk));
    std::fflush(nullptr);
    _exit(testing::Test::HasFailure() ? 1 : 0);
  }
  int state = 0;
  waitpid(child, &state, 0);
  if (WIFEXITED(state) && WEXITSTATUS(state) == cannot_mount) GTEST_SKIP() << "It needs a tmpfs.";
  EXPECT_EQ(state, 0) << "The failures are above.";
}

}  // namespace plab
