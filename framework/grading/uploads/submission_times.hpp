/// \file
/// Gives uploads and records the times that a platform or the instructor knows. Work that may be
/// late by an unknown amount is left ungraded, if lateness costs anything.
#pragma once

#include <vector>

#include "grading/roster/platform_gradebook.hpp"
#include "grading/roster/roster.hpp"
#include "grading/uploads/upload.hpp"

namespace plab {

/// Whether work that is late enough loses points.
bool lateness_costs(const GradingPolicy& policy);

/// Sets the time of a Moodle upload, and flags it if it is a draft.
void apply_worksheet_time(const Participant& participant, const GradingPolicy& policy,
                          Upload& upload);

/// Sets the deadline that Moodle has granted the student, if it is later than the lab's.
void apply_worksheet_deadline(const Participant& participant, const GradingPolicy& policy,
                              Upload& upload);

/// Does both for the records of Moodle uploads that were graded without their times.
void apply_worksheet(const PlatformGradebook& gradebook, const GradingPolicy& policy,
                     std::vector<GradeRecord>& records);

/// Applies the instructor's list. A group has the latest time that is listed for it or a member.
/// The time is that of the last version, and the versions that arrived before it are kept.
/// Work that is not listed keeps the time that it has, or else is on time.
void apply_listed_times(const ListedTimes& times, std::vector<Upload>& uploads);

inline constexpr const char* canvas_late_note =
    "Canvas marks it late, and does not say by how much.";

/// Deals with the uploads that Canvas marks as late and that have no time.
void apply_late_marks(const GradingPolicy& policy, std::vector<Upload>& uploads);

/// The ids in the list that name no student and no group among the uploads.
Strings unmatched_times(const ListedTimes& times, const std::vector<Upload>& uploads);

}  // namespace plab
