/// \file
/// From a record to a mark. docs/marks.md gives the rules in order.
#pragma once

#include "grading/results/grade_record.hpp"
#include "grading/results/overrides.hpp"

namespace plab {

struct Mark {
  GradeRecord record;      ///< With `best` brought up to date.
  std::string ungraded{};  ///< If it is not empty there is no mark, and the scores mean nothing.
  Verdicts verdicts{};     ///< Without voided tests, and with the stages' scores as they count.
  double test_score = 0;   ///< Before lateness and manual points.
  bool kept = false;       ///< That is an earlier grading's, which was higher.
  int days_late = 0;
  bool too_late = false;    ///< It came so late that it earns nothing.
  double penalty = 0;       ///< In points.
  Strings remarks{};        ///< Each step from the tests to the mark, for the student.
  bool overridden = false;  ///< A voided test or an adjustment applies to it.
  double score = 0, max_score = 0;
};

/// Throws InputError if all of a stage's visible tests are voided.
Mark make_mark(GradeRecord record, const Lab& lab, const Overrides& overrides);

/// The entry of grades.json.
Json mark_json(const Mark& mark, const Overrides& overrides);

/// How much a student's feedback tells them.
enum class Disclosure { visible_tests, mark, hidden_tests };

/// A lab's marks, and what goes with them in every report.
struct Results {
  const Lab& lab;
  std::vector<Mark> marks;
  std::vector<MissingStudent> missing{};
  bool show_hidden = true;  ///< Whether students may see the hidden tests' verdicts yet.
  bool show_marks = true;   ///< Whether even students who can still hand in may see their mark.
  /// When the last student's work stops earning marks. Nothing if it never does.
  std::optional<Timestamp> closes{};
  std::optional<Timestamp> last_granted{};  ///< The latest deadline granted on the platform.
  Timestamp now = 0;

  /// Hidden tests wait until the lab has closed for everyone, including those with a deadline from
  /// the platform, of which `granted` is the latest. The two flags show more than that.
  void decide_disclosure(bool marks_early, bool hidden_early, std::optional<Timestamp> granted,
                         Timestamp time);
  /// A mark waits only for that student's own last late day, or if there is none, their deadline.
  Disclosure disclosure_for(const GradeRecord& record) const;
};

/// The verdicts of the visible tests alone, scored as `./plab test` scores them.
Verdicts visible_part(const Verdicts& verdicts);

}  // namespace plab
