/// \file
/// Decides whose each upload is, and when it was handed in.
#pragma once

#include <optional>
#include <vector>

#include "grading/roster/platform_gradebook.hpp"
#include "grading/roster/roster.hpp"
#include "grading/uploads/upload.hpp"

namespace plab {

/// Gives each upload its student's id and its time of submission. Afterwards there is one upload
/// for each student, and so one for each member of a group. `starters` show which uploads hold no
/// work. Returns the roster's students who have no upload. Throws InputError if the uploads are
/// anonymous and so cannot fill the gradebook.
std::vector<MissingStudent> match_uploads(std::vector<Upload>& uploads, const Lab& lab,
                                          const FileSet& starters, const Roster& roster,
                                          const std::optional<PlatformGradebook>& gradebook,
                                          const ListedTimes& times);

}  // namespace plab
