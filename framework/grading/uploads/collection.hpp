/// \file
/// Fetches students' repositories into a folder. collection_file.hpp has the record of what they
/// held.
#pragma once

#include "course/project.hpp"
#include "grading/roster/roster.hpp"

namespace plab {

struct FetchResult {
  std::string student;
  std::string commit{};
  std::string error{};  ///< If there is no commit.
};

/// Fetches every repository into `folder/ID`, and keeps each lab's files if they have changed, as
/// having arrived `at` that time. One that cannot be fetched keeps what it had. A repository that
/// several students share is fetched once, into the first one's folder, and makes them a group.
/// After a lab's deadline, a change of partners changes neither its groups nor its repositories.
std::vector<FetchResult> collect(const Project& project, const Course& course, const Roster& roster,
                                 const fs::path& folder, Timestamp at);

}  // namespace plab
