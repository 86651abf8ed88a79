#pragma once

#include <mutex>
#include <set>

#include "runner/sandbox/sandbox.hpp"
#include "runner/test_runner.hpp"

namespace plab {

/// A student's answer to one stage: its file, and their own headers.
struct Answer {
  const Stage* stage = nullptr;
  FileSet files;
  std::uint64_t seed = 0;
};

struct AnswerResult {
  StageVerdict verdict;
  Strings unusual_calls{};  ///< The functions that it calls and no stage needs.
  Strings faulty_tests{};   ///< Those that it fails, and the reference too.
  std::string isolation{};
  bool ran_out_of_time = false;  ///< More time might have changed the verdict.
};

/// Grades answers in a sandbox, with the reference in place of the stages that they need. It tells
/// a student's faults from those of the machine or the tests by trying the reference as a control.
class AnswerGrader {
 public:
  /// No student's code may read the lab's solutions and hidden tests, or `more_secrets`.
  AnswerGrader(const Project& project, const Course& course, const Lab& lab,
               const std::vector<Isolation>& isolations, const std::vector<fs::path>& more_secrets);

  /// Tries three times, and then throws MachineError, if the machine is at fault. It may be called
  /// from several threads.
  AnswerResult grade(const Answer& answer, double wall_seconds = no_time_limit) const;

 private:
  AnswerResult attempt(const Answer& answer, double wall_seconds) const;
  /// Throws MachineError unless the stage's starter builds and loads in the sandbox.
  void require_working_compiler(const Stage& stage) const;
  /// The verdict on the stage's reference, which is tested as an answer is.
  StageVerdict control(const Stage& stage, std::uint64_t seed) const;

  const Project& project_;
  const Lab& lab_;
  Sandbox sandbox_;
  TestRunner runner_;
  StageLibraries references_;
  mutable std::mutex controls_mutex_;
  mutable std::map<std::pair<std::string, std::uint64_t>, StageVerdict> controls_;
  mutable std::set<std::string> compilable_;
};

}  // namespace plab
