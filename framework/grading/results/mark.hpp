/// \file
/// From a record to a mark. docs/marks.md gives the rules in order.
#pragma once

#include "grading/results/overrides.hpp"
#include "grading/results/record.hpp"

namespace plab {

struct Mark {
  Record record;           ///< With `best` brought up to date.
  std::string ungraded{};  ///< If it is not empty there is no mark, and the scores mean nothing.
  Verdicts verdicts{};     ///< Without voided tests, and with the stages' scores as they count.
  double test_score = 0;   ///< Before lateness and manual points.
  bool kept = false;       ///< That is an earlier grading's, which was higher.
  int days_late = 0;
  bool too_late = false;  ///< It came so late that it earns nothing.
  double penalty = 0;     ///< In points.
  Strings remarks{};      ///< Each step from the tests to the mark, for the student.
  double score = 0, max_score = 0;
};

/// Throws InputError if all of a stage's visible tests are voided.
Mark make_mark(Record record, const Lab& lab, const Overrides& overrides);

/// The entry of grades.json.
Json mark_json(const Mark& mark, const Overrides& overrides);

/// A lab's marks, and what goes with them in every report.
struct Results {
  const Lab& lab;
  std::vector<Mark> marks;
  Strings missing{};        ///< Students of the roster who handed nothing in.
  bool show_hidden = true;  ///< Whether students may see the hidden tests' verdicts yet.
};

/// The verdicts of the visible tests alone, scored as `./plab test` scores them.
Verdicts visible_part(const Verdicts& verdicts);

}  // namespace plab
