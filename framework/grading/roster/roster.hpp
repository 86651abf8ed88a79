/// \file
/// The CSV files that say who is in a class, and when each handed in.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "course/student_id.hpp"
#include "grading/roster/moodle_worksheet.hpp"
#include "support/text.hpp"
#include "support/timestamp.hpp"

namespace plab {

struct RosterEntry {
  std::string id;  ///< The platform's.
  std::string name, user, repository;
  std::string email{};
  std::string group{};         ///< The members of a group hand in one submission.
  std::string anonymous_id{};  ///< Canvas's, for one assignment.
  Strings other_ids{};         ///< Such as the SIS id and the login in Canvas's export.
  std::optional<Participant> participant{};  ///< If the roster is a Moodle worksheet.
  bool has_group_column = false;  ///< If so, an empty `group` means that the student works alone.
};

/// One that was read is never empty, so an empty one means that there is no roster.
using Roster = std::vector<RosterEntry>;

/// Reads a list with a column of ids, an export from Canvas, or Moodle's list of participants or
/// worksheet. Throws InputError if no column holds ids, if a row lacks one or repeats an id or a
/// git user, or if a group has the id of a student who is not in it.
Roster read_roster(const fs::path& path, CsvContent content = CsvContent::names);

/// The times of submission, by student id or group name. Empty if there is no list.
using ListedTimes = std::map<std::string, Timestamp, IdLess>;

/// Times without an offset are in `zone`.
ListedTimes read_times(const fs::path& path, const std::string& zone,
                       CsvContent content = CsvContent::names);

/// Whether the list has this time for anyone.
bool is_listed_time(const ListedTimes& times, Timestamp time);

/// A student's id as one line of text that can name a file. Empty if there is nothing to it.
std::string student_key(std::string_view id);

}  // namespace plab
