#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// The marks that students have, lowest first.
std::vector<double> sorted_scores(const Results& results);

/// "28 graded, 2 ungraded; mean 71.5, median 80 of 110".
std::string headline(const Results& results);

/// A sentence for each kind of isolation that was used.
std::string isolation_summary(const Results& results);

struct StageTally {
  const Stage* stage;
  int passed = 0, wrong = 0, not_started = 0;
};
std::vector<StageTally> stage_tallies(const Results& results);

struct CommonMistake {
  const Stage* stage;
  std::string test, diagnosis;
  int students = 0;
};
/// The first thing that each student was told of each stage, the most common first.
std::vector<CommonMistake> common_mistakes(const Results& results, std::size_t most);

}  // namespace plab
