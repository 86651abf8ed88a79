/// \file
/// Tells students how a lab is marked. `list`, `update`, handouts and slides all use these words.
#pragma once

#include <string>

#include "course/course.hpp"

namespace plab {

/// The points that a mark of this lab is out of.
double full_marks(const Lab& lab);

/// "The mark is out of 100 points.", and what the extension stages earn.
std::string total_text(const Lab& lab);

/// "Hidden tests decide 25% of each stage's points."
std::string hidden_share_text(const Lab& lab);

/// The due date on the course's clocks, as "2027-03-01 23:59 (UTC+01:00)", or "" if there is none.
std::string due_text(const Lab& lab);

/// One sentence for each difference in points, shares or due date between two versions of a lab.
Strings marking_changes(const Lab& before, const Lab& after);

}  // namespace plab
