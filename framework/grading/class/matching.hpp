/// \file
/// Decides whose each upload is, and when it was handed in.
#pragma once

#include <optional>
#include <vector>

#include "grading/class/roster.hpp"
#include "grading/class/upload.hpp"
#include "grading/results/platform_book.hpp"

namespace plab {

/// Gives each upload its student's id and its time of submission. Afterwards there is one upload
/// for each student, and so one for each member of a group. Returns the ids of the roster's
/// students who have no upload, or nothing if there is no roster.
std::optional<Strings> match_uploads(std::vector<Upload>& uploads, const Terms& terms,
                                     const std::optional<Roster>& roster,
                                     const std::optional<PlatformBook>& gradebook,
                                     const std::optional<SubmissionTimes>& times);

}  // namespace plab
