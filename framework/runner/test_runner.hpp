#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runner/test_launcher.hpp"

namespace plab {

struct TestOptions {
  bool hidden = false;  ///< Runs the hidden tests too, where the checkout has them.
  BuildMode mode = BuildMode::optimised;
  /// Runs the stage in a process of its own, so that it cannot influence the verdict.
  bool separate_processes = false;
  const Executor* executor = nullptr;  ///< Where answers are compiled and run. Null is directly.
  bool parallel = true;                ///< Whether a stage's tests may use all cores.
};

/// A verdict on submitted files.
struct SubmissionVerdict {
  StageVerdict verdict;
  std::string symbols{};         ///< As in StageBuild.
  bool ran_out_of_time = false;  ///< More time might have changed it.
};

/// Runs one lab's tests, for students, authors and graders alike. Each test has fresh processes.
class TestRunner {
 public:
  /// Builds the tests and the starters.
  TestRunner(const Project& project, const Course& course, const Lab& lab, TestOptions options);

  const StageBuilder& builder() const { return builder_; }

  /// Runs a stage's tests on `answer`, with `others` for the stages that it needs; or tells why it
  /// cannot.
  StageVerdict run(const Stage& stage, const StageBuild& answer, const StageLibraries& others,
                   std::uint64_t seed) const;
  /// The same for the stage's file among `files`, which also holds the student's headers. Compiling
  /// and testing together take at most about `wall_seconds`.
  SubmissionVerdict run_submitted(const Stage& stage, const FileSet& files,
                                  const StageLibraries& others, std::uint64_t seed,
                                  double wall_seconds = no_time_limit) const;
  /// Runs one of the stage's tests again.
  TestVerdict run_one(const Stage& stage, const TestVerdict& test, const StageLibrary& answer,
                      const StageLibraries& others, std::uint64_t seed,
                      double wall_seconds = no_time_limit) const;
  /// The first test that `answer` does not pass. The visible tests come first. It uses one core.
  std::optional<TestVerdict> first_failure(const Stage& stage, const StageLibrary& answer,
                                           const StageLibraries& others, std::uint64_t seed) const;
  /// The verdict on a stage whose tests are not run, for this reason.
  StageVerdict without_running(const Stage& stage, Status status, const std::string& note) const;

  /// The command that runs one test in one process and with no limits, for a debugger.
  Command bare_command(const TestVerdict& test, const StageLibraries& libraries,
                       std::uint64_t seed) const;

 private:
  HostConfig host_config(bool hidden, const StageLibraries& libraries) const;
  StageLibraries libraries_for(const Stage& stage, const StageLibrary& answer,
                               const StageLibraries& others) const;
  void list_tests(bool hidden);
  SubmissionVerdict run_within(const Stage& stage, const StageBuild& answer,
                               const StageLibraries& others, std::uint64_t seed,
                               double wall_seconds) const;
  /// Returns whether every test finished in time.
  bool run_tests(const Stage& stage, const StageLibraries& libraries, std::uint64_t seed,
                 double wall_seconds, std::vector<TestVerdict>& tests) const;

  const Project& project_;
  const Course& course_;
  const Lab& lab_;
  TestOptions options_;  ///< Its initializer builds the libraries that `builder_` links with.
  StageBuilder builder_;
  const Executor& executor_;
  TestLauncher launcher_;
  std::map<std::string, std::vector<TestVerdict>> tests_;  ///< By the name of the stage's file.
};

}  // namespace plab
