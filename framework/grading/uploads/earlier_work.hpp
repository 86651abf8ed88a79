/// \file
/// Joins new uploads with the work that a folder of results already holds.
#pragma once

#include <set>

#include "grading/results/grade_store.hpp"
#include "grading/roster/roster.hpp"

namespace plab {

struct EarlierWork {
  const GradeStore& store;
  const Lab& lab;
  const FileSet& starters;
  const ListedTimes& class_times;  ///< The list of times, whether given or remembered.
};

/// For files that are graded on their own. Returns the upload under the id of the student that it
/// names, or once for each member of the group that it names, with what is known about them.
/// `own_times` were given with these files, and `is_named` says that --student was.
std::vector<Upload> join_single_upload(const EarlierWork& earlier, const Roster& roster,
                                       const Upload& upload, const ListedTimes& own_times,
                                       bool is_named);

/// Where the times of a class's uploads came from. What is not given is remembered by the folder.
struct TimeSources {
  bool list_is_given = false, worksheet_is_given = false;
};

/// The kind of flag on a record whose student has newer files, of an unknown time.
inline constexpr const char* new_files_flag = "new_files";

/// For a class, whose download holds only each student's last version. Adds the resubmissions and
/// the earlier versions that may still count. Returns the students who have a resubmission.
std::set<std::string, IdLess> join_class_uploads(const EarlierWork& earlier, TimeSources sources,
                                                 std::vector<Upload>& uploads);

/// The same for a record from a shard, which was graded without the folder that it is merged into.
void merge_earlier_versions(const GradeStore& store, const GradingPolicy& policy,
                            GradeRecord& record);

}  // namespace plab
