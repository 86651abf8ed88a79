#pragma once

#include <vector>

#include "grading/uploads/upload.hpp"

namespace plab {

/// Chooses a group's work from the uploads of its members, of which there is at least one. Uploads
/// without work are passed over, and the earliest of identical ones counts. If the members handed
/// in different files, the result has a problem in place of files, so the group is ungraded.
Upload choose_group_work(const std::vector<Upload>& uploads, const Lab& lab,
                         const FileSet& starters);

/// The name of a group that has none of its own, such as "kim+lee".
std::string name_for_group(Strings member_ids);

}  // namespace plab
