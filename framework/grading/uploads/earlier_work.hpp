/// \file
/// Joins new uploads with the work that a folder of results already holds.
#pragma once

#include <set>

#include "grading/results/grade_store.hpp"
#include "grading/roster/roster.hpp"

namespace plab {

/// For files that are graded on their own. Returns the upload under the id of the student that it
/// names, or once for each member of the group that it names, with what is known about them.
std::vector<Upload> uploads_for_name(const GradeStore& store, const std::optional<Roster>& roster,
                                     const Upload& upload);

/// Such an upload counts as handed in when the work that it replaces was, unless it has a time of
/// its own. If it is one of the class's uploads again, those return with their own times, and the
/// result is true.
bool continue_earlier_record(const GradeStore& store, const Lab& lab, const FileSet& starters,
                             Upload& upload);

/// For a class. Puts each resubmission in the place of that student's upload, so that it is graded
/// with the present tests. Returns the ids of those students.
std::set<std::string, IdLess> restore_resubmissions(const GradeStore& store, const Lab& lab,
                                                    const FileSet& starters,
                                                    std::vector<Upload>& uploads);

/// If a resubmission came too late to count, this adds the earlier versions that the folder holds.
void restore_earlier_versions(const GradeStore& store, const Lab& lab, const FileSet& starters,
                              Upload& upload);

/// Where the times of a class's uploads came from. What is not given is remembered by the folder.
struct TimeSources {
  std::optional<ListedTimes> list{};
  bool list_is_given = false, worksheet_is_given = false;
};

/// The kind of flag on a record whose student has newer files, of an unknown time.
inline constexpr const char* new_files_flag = "new_files";

/// For an upload of a class, whose download holds only the last version. If that is late, this adds
/// the earlier versions that the folder holds. If it is new and has no time of its own, they take
/// its place and it is flagged. Without any, it is then ungraded.
void join_earlier_versions(const GradeStore& store, const Lab& lab, const FileSet& starters,
                           const TimeSources& sources, Upload& upload);

/// The same for a record from a shard, which was graded without the folder that it is merged into.
void merge_earlier_versions(const GradeStore& store, const GradingPolicy& policy,
                            GradeRecord& record);

}  // namespace plab
