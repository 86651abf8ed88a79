#pragma once

#include <optional>
#include <set>

#include "grading/isolation/kit.hpp"

namespace plab {

/// A student's answer to one stage: its file, and their own headers.
struct Answer {
  const Stage* stage = nullptr;
  FileSet files;
  std::uint64_t seed = 0;
};

struct Finding {
  StageVerdict verdict;
  Strings unusual_calls{};  ///< What it calls that physics has no need of.
  Strings faulty_tests{};   ///< Those that it fails, and the reference too.
  std::string isolation{};
};

/// What a lab's students must not read: its solutions and hidden tests, and the copies of them in
/// the history and the build.
std::vector<fs::path> secrets_of(const Project& project, const Lab& lab);

/// Compiles and tests answers in a jail, with the reference standing in for the stages that they
/// need. examine() may be called from several threads.
class Examiner {
 public:
  /// `answers` is about how many are to come.
  Examiner(const Project& project, const Course& course, const Lab& lab, const Jail& jail,
           std::size_t answers);

  /// Tries three times, and then throws GraderFault, if the machine is at fault.
  Finding examine(const Answer& answer) const;

 private:
  Finding attempt(const Answer& answer) const;
  CellOutcome run_compiler(const Cell& cell, const Stage& stage, const fs::path& source) const;
  /// Throws GraderFault unless the stage's starter compiles in the jail.
  void require_working_compiler(const Stage& stage) const;
  StageBuild compile(const Cell& cell, const Answer& answer, Strings& unusual_calls) const;
  std::vector<TestVerdict> run_tests(const Cell& cell, const Stage& stage,
                                     const StageLibrary& library, std::uint64_t seed) const;
  std::vector<TestVerdict> reference_verdicts(const Stage& stage, std::uint64_t seed) const;

  const Project& project_;
  const Course& course_;
  const Lab& lab_;
  const Jail& jail_;
  TestSuite suite_;
  Kit kit_;
  mutable std::mutex controls_mutex_;
  mutable std::map<std::pair<std::string, std::uint64_t>, std::vector<TestVerdict>> controls_;
  mutable std::set<std::string> compilable_;
};

}  // namespace plab
