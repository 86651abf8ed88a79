/// \file
/// A folder of students' repositories, and `collected.json`: what each held at each collection.
#pragma once

#include "course/project.hpp"
#include "grading/class/roster.hpp"
#include "grading/class/upload.hpp"

namespace plab {

struct Fetched {
  std::string student;
  std::string commit{};
  std::string error{};  ///< If there is no commit.
};

/// Fetches every repository into `folder/ID`, and keeps each lab's files if they have changed, as
/// having arrived `at` that time. One that cannot be fetched keeps what it had. A repository that
/// several students share is fetched once, into the first one's folder, and makes them a group.
/// After a lab's deadline, a change of partners changes neither its groups nor its repositories.
std::vector<Fetched> collect(const Project& project, const Course& course, const Roster& roster,
                             const fs::path& folder, Moment at);

bool is_collection(const fs::path& folder);
std::optional<Moment> last_collection(const fs::path& folder);

/// Every version of each student's work on a lab.
Uploads collected_uploads(const fs::path& folder, const Lab& lab);

}  // namespace plab
