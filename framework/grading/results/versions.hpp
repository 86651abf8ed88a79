/// \file
/// The versions of one student's work: which of them counts, and what a new grading keeps from the
/// `old` record of that student, which is null if there is none.
#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// A record and its `others` as one list, in order of submission.
std::vector<GradeRecord> versions_of(GradeRecord record);
/// The reverse: the `chosen` version, with the rest as its `others`.
GradeRecord combine_versions(std::vector<GradeRecord> versions, std::size_t chosen = 0);

/// Of a record and its `others`, the first that has no mark, or else the first with the best. One
/// that came too late to count is the last choice.
GradeRecord best_version(GradeRecord record, const Lab& lab, const Overrides& overrides);

/// Gives each version the best scores and the times that earlier gradings of the same files had.
GradeRecord with_history(GradeRecord record, const GradeRecord* old, bool keep_times);

/// Files that are graded under a name are a resubmission, unless they are the class's own upload.
void note_resubmission(GradeRecord& record, const GradeRecord* old);

/// The old versions that came before other files, which have this receipt and time.
std::vector<GradeRecord> versions_before(const GradeRecord& old, const std::string& receipt,
                                         const std::optional<SubmissionTime>& submitted_at);

}  // namespace plab
