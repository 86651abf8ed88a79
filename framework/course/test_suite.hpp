#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "course/stage_builder.hpp"
#include "course/verdict.hpp"

namespace plab {

/// What one test may use, unless the course file says otherwise.
inline constexpr HostLimits test_limits{CourseLimits{}.cpu_seconds, CourseLimits{}.wall_seconds,
                                        CourseLimits{}.megabytes};

struct TestOptions {
  bool hidden = false;  ///< Runs the hidden tests too, where the checkout has them.
  Flavour flavour = Flavour::optimised;
};

/// Fills in `test` from how its host ended. It passes only if the host sent back `token`.
void read_test_outcome(const Course& course, const Stage& stage, const Hosted& host,
                       const Outcome& outcome, const std::string& token, TestVerdict& test);

/// One lab's tests, for students and graders alike. Each test runs in a process of its own.
class TestSuite {
 public:
  /// Builds the tests and the starters.
  TestSuite(const Project& project, const Course& course, const Lab& lab, TestOptions options);

  const StageBuilder& builder() const { return builder_; }
  StageBuilder& builder() { return builder_; }

  /// Runs a stage's tests on the libraries in `cast`.
  StageVerdict run(const Stage& stage, const Cast& cast, std::uint64_t seed) const;
  /// Runs them on `answer`, with `others` for the stages that it needs; or tells why it cannot.
  StageVerdict run(const Stage& stage, const StageBuild& answer, const Cast& others,
                   std::uint64_t seed) const;
  /// Whether `answer` passes them all. It uses one core, and stops at the first failure.
  bool passes(const Stage& stage, const StageLibrary& answer, const Cast& others,
              std::uint64_t seed) const;
  /// The verdict on a stage whose tests are not run, for this reason.
  StageVerdict without_running(const Stage& stage, Status status, const std::string& note) const;

  /// The command that runs one test with no limits, for a debugger.
  Command bare_command(const TestVerdict& test, const Cast& cast, std::uint64_t seed) const;

 private:
  Hosted hosted(bool hidden, const Cast& cast) const;
  Cast cast_with(const Stage& stage, const StageLibrary& answer, const Cast& others) const;
  void list_tests(bool hidden);
  void run_test(const Stage& stage, const Cast& cast, std::uint64_t seed, TestVerdict& test) const;

  const Course& course_;
  const Lab& lab_;
  TestOptions options_;
  StageBuilder builder_;
  std::map<std::string, std::vector<TestVerdict>> tests_;  ///< By the name of the stage's file.
};

}  // namespace plab
