/// \file
/// The CSV files that say who is in a class, and when each handed in.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/text.hpp"
#include "course/moment.hpp"
#include "course/student_id.hpp"

namespace plab {

struct Enrolled {
  std::string id;  ///< The platform's.
  std::string name, user, repository;
  std::string email{};
};

using Roster = std::vector<Enrolled>;

/// Throws InputError if no column holds ids, or if a row lacks one or repeats an id or a git user.
Roster read_roster(const fs::path& path);

/// Whose upload has this name: an id, a git user, a repository's name, or a name that ends in
/// "-USER". Null if it is nobody's, or may be several students'.
const Enrolled* owner_of(const Roster& roster, const std::string& upload);

/// The one student whose id or e-mail address is among `identities`, or failing that, who has this
/// name. Null if there is no such one.
const Enrolled* person_of(const Roster& roster, const Strings& identities, const std::string& name);

/// The times of submission, by student id.
using SubmissionTimes = std::map<std::string, Moment, IdLess>;

/// Times without an offset are in `zone`.
SubmissionTimes read_times(const fs::path& path, const std::string& zone);

/// A student's id as one line of text that can name a file. Empty if there is nothing to it.
std::string student_key(std::string_view id);

}  // namespace plab
