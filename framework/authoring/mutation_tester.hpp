/// \file
/// Measures a lab's tests by how many mutants of its solution they fail.
#pragma once

#include "authoring/mutants.hpp"
#include "runner/test_runner.hpp"

namespace plab {

/// An entry of `solutions/LAB/harmless.toml`: a mutant that is still a right answer.
struct HarmlessMutant {
  std::string stage;  ///< Its id.
  std::string from, to;
};

struct MutantCounts {
  int caught = 0, harmless = 0, missed = 0, unbuilt = 0;
  int hidden_only = 0;  ///< Those of the caught ones that pass the visible tests.

  MutantCounts& operator+=(const MutantCounts& more);
  /// Of those that build and are not harmless, the percentage that is caught.
  double percent() const;
  /// Of those that are caught, the percentage that the visible tests catch.
  double percent_visible() const;
};

struct MutationResult {
  MutantCounts counts;
  std::vector<Mutant> missed, hidden_only;
};

class MutationTester {
 public:
  /// Throws InputError if `harmless.toml` lists a change that is not a mutant of the solution.
  MutationTester(const Project& project, const Course& course, const Lab& lab);

  /// Runs the visible and hidden tests once, on `seed`, as a grader does.
  MutationResult run(const Stage& stage, const SourceCode& solution,
                     const std::vector<Mutant>& mutants, std::uint64_t seed) const;

 private:
  std::vector<HarmlessMutant> harmless_;
  TestRunner runner_;
  StageLibraries references_;
};

}  // namespace plab
