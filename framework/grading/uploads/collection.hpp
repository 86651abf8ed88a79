/// \file
/// Fetches students' repositories into a folder. collection_file.hpp has the record of what they
/// held.
#pragma once

#include "course/course.hpp"
#include "course/project.hpp"
#include "grading/roster/roster.hpp"

namespace plab {

/// A student's repositories for one lab, each by one spelling of its address.
struct LabRepositories {
  Strings own{};              ///< The one at the lab's deadline, and then those that it moved to.
  std::string rejected{};     ///< A later one, which was found not to continue the student's own.
  bool is_in_roster = false;  ///< Whether today's roster has the student.
  std::string current{};      ///< The one in today's roster, if there is one.

  bool owns(const std::string& repository) const;
};

/// Whether the student's current repository continues their own after the lab's deadline. It does
/// if it is nobody else's for this lab, and the same students share it as shared the old one.
bool is_move(const LabRepositories& student,
             const std::map<std::string, LabRepositories>& whole_class);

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
