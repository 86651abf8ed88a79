/// \file
/// What the journeys about releases share.
#pragma once

#include "student.hpp"

namespace plab {

/// Runs git as someone who has a name. plab itself is left without one.
inline std::string git_in(const fs::path& folder, Strings arguments) {
  arguments.insert(arguments.begin(),
                   {"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
  const Result result = run_in(folder, {arguments});
  if (result.status != 0) throw std::runtime_error{join(arguments, " ") + ": " + result.err};
  return result.out;
}

inline void commit_all(const fs::path& folder) {
  git_in(folder, {"add", "-A"});
  git_in(folder, {"commit", "-qm", "Work"});
}

/// Hides this machine's settings of git, its user's identity among them, from all that a test
/// starts.
inline void forget_git_settings() {
  for (const char* name : {"GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME",
                           "GIT_COMMITTER_EMAIL", "EMAIL"}) {
    unsetenv(name);
  }
  for (const auto& [name, value] : FileSet{{"GIT_CONFIG_GLOBAL", "/dev/null"},
                                           {"GIT_CONFIG_NOSYSTEM", "1"},
                                           {"GIT_CONFIG_COUNT", "1"},
                                           {"GIT_CONFIG_KEY_0", "user.useConfigOnly"},
                                           {"GIT_CONFIG_VALUE_0", "true"}}) {
    setenv(name.c_str(), value.c_str(), 1);
  }
}

/// What Classroom 50's runner tells an autograder.
inline Strings classroom50_variables() {
  return {"CLASSROOM=particles",
          "ASSIGNMENT=lab1",
          "OWNER=",
          "USERNAME=s1",
          "ASSIGNMENT_TYPE=individual",
          "SUBMISSION_TAG=submit/2027-03-01T10-00-00Z-a1b2c3d",
          "COMMIT_URL=https://example.invalid/commit",
          "RELEASE_URL=https://example.invalid/release",
          "REVIEW_URL="};
}

class Releasing : public Student {
 protected:
  Releasing() { forget_git_settings(); }

  Result release(Strings options) const {
    options.insert(options.begin(), {"release", "out"});
    return plab(options);
  }

  /// Runs plab as a student does in a clone of a release. To save building one there, it uses this
  /// build's programs and tests as an installed package whose course is the clone.
  Result plab_in(const fs::path& clone, Strings arguments) const {
    const TemporaryFolder package;
    for (const fs::path folder : {"", "bin"}) {
      fs::create_directories(package.path() / folder);
      for (const fs::path& entry : folder_entries(project.built / folder)) {
        const fs::path name = entry.filename();
        if (name == "bin" || name == "plab" || entry.extension() == ".txt") continue;
        fs::create_symlink(entry, package.path() / folder / name);
      }
    }
    fs::copy_file(project.program("plab"), package.path() / "bin/plab");
    write_file(package.path() / "toolchain.txt",
               edited(read_file(project.built / "toolchain.txt"), "root=" + project.tool("root"),
                      "installed=ON\nroot=" + clone.string()));
    arguments.insert(arguments.begin(), package.path() / "bin/plab");
    return run_in(clone, {arguments, {"PLAB_WORK=", "XDG_CACHE_HOME=" + package.path().string()}});
  }

  const fs::path out = home / "out";
};

}  // namespace plab
