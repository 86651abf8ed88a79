/// \file
/// Decides whose each upload is, and when it was handed in.
#pragma once

#include <optional>
#include <vector>

#include "grading/roster/platform_gradebook.hpp"
#include "grading/roster/roster.hpp"
#include "grading/uploads/upload.hpp"
#include "grading/zip.hpp"

namespace plab {

/// Gives each upload its student's id and its time of submission. Afterwards there is one upload
/// for each student, and so one for each member of a group. `starters` show which uploads hold no
/// work. Returns the ids of the roster's students who have no upload, or nothing if there is no
/// roster. Throws InputError if the uploads are anonymous and so cannot fill the gradebook.
std::optional<Strings> match_uploads(std::vector<Upload>& uploads, const Lab& lab,
                                     const FileSet& starters, const std::optional<Roster>& roster,
                                     const std::optional<PlatformGradebook>& gradebook,
                                     const std::optional<ListedTimes>& times);

}  // namespace plab
