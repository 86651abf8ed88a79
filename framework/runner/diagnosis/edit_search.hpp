#pragma once

#include "runner/diagnosis/edit_builder.hpp"
#include "runner/test_runner.hpp"

namespace plab {

/// A stage whose tests have failed, with all that is needed to run them again.
struct FailingStage {
  const TestRunner& runner;
  const StageVerdict& verdict;
  const StageBuild& build;
  StageLibraries others;  ///< The stages that it needs.
  std::uint64_t seed = 1;
};

/// An edit that fixes a failing test, and breaks no test that passed.
struct HelpfulEdit {
  Edit edit;
  std::size_t still_failing = 0;
};

/// Tries edits on a student's failing code. It needs no reference solution, and changes no file.
class EditSearch {
 public:
  explicit EditSearch(const FailingStage& failing);

  const SourceCode& code() const { return code_; }
  /// The test that an edit must fix before any other is run.
  const TestVerdict& first_test() const { return failed_tests_.front(); }

  /// The functions that every failing test calls, or else those that the first one calls.
  std::vector<const FunctionBody*> suspects() const;
  const FunctionBody* function_of(const Edit& edit) const { return builder_.function_of(edit); }

  /// The line on which this test first gets a NaN, or 0.
  int line_of_first_nan(const TestVerdict& test) const;

  /// Tries these edits, which should be one batch of EditBuilder, for about this long.
  std::vector<HelpfulEdit> try_edits(std::span<const Edit> edits, double seconds) const;

 private:
  TestVerdict run(const TestVerdict& test, const StageLibrary& library) const;
  /// How many of the failing tests still fail, unless the edit does not help.
  std::optional<std::size_t> count_failing(const StageLibrary& library) const;

  const FailingStage& failing_;
  SourceCode code_;
  EditBuilder builder_;
  std::vector<TestVerdict> failed_tests_;  ///< Those that time out come last.
};

}  // namespace plab
