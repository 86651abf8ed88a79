#pragma once

#include <cstdint>
#include <set>

#include "runner/stage_builder.hpp"
#include "runner/verdict.hpp"

namespace plab {

/// The seed of `test` and `pack`. A test in the student's process uses it, and not the secret one.
inline constexpr std::uint64_t public_seed = 1;

/// One test, and the libraries that it is to run on.
struct TestJob {
  const Stage& stage;
  HostConfig host;
  std::uint64_t seed = 1;
  double wall_seconds = no_time_limit;
  int time_factor = 1;  ///< Multiplies the limit on processor time.
};

/// Starts the process or processes of one test, and reads the verdict.
class TestLauncher {
 public:
  TestLauncher(const Project& project, const Course& course, const Executor& executor,
               BuildMode mode)
      : project_{project}, course_{course}, executor_{executor}, mode_{mode} {}

  /// From now on the stage runs in a process of its own, which the test calls through this library.
  void use_proxy(std::string library) { proxy_ = std::move(library); }

  /// Marks a file as no secret, so that a sandbox need not copy it for every test.
  void add_public_file(const std::string& file) { public_files_.insert(file); }

  /// Fills in `test`. Returns false if it was stopped at `job.wall_seconds`. With a proxy, it
  /// throws MachineError if the machine and not the code has kept the test from finishing.
  bool run(const TestJob& job, TestVerdict& test) const;

 private:
  /// Runs the test again while the machine may be the cause of its end.
  SupervisedResult run_with_retries(TestJob job, TestVerdict& test) const;
  SupervisedResult run_once(const TestJob& job, TestVerdict& test) const;
  SupervisedResult run_in_one_process(const TestJob& job, const TestVerdict& test,
                                      std::uint64_t seed) const;
  /// `host`, with copies of its files if the workspace needs them.
  SupervisedProgram program(Workspace& workspace, HostConfig host, const Strings& arguments,
                            const TestJob& job) const;

  const Project& project_;
  const Course& course_;
  const Executor& executor_;
  BuildMode mode_;
  std::string proxy_;
  std::set<std::string> public_files_;
};

}  // namespace plab
