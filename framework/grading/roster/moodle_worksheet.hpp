/// \file
/// Moodle's offline grading worksheet. Its headers are in the user's language, so its columns are
/// recognised by their order and by what they hold. English ones may be in any order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/csv_file.hpp"

namespace plab {

/// What a worksheet says about one student. Times are text, as Moodle wrote them.
struct Participant {
  std::size_t row = 0;
  std::string number{};     ///< It is new for each assignment.
  std::string name{};       ///< Empty if the assignment is marked anonymously.
  std::string label{};      ///< The word for "Participant", which then stands for the name.
  Strings identities{};     ///< The e-mail address, the ID number and so on.
  Strings group_cells{};    ///< The cells that hold the group's name, if there are groups.
  std::string submitted{};  ///< The time of submission.
  std::string due{};        ///< The extension, or else the student's own due date, if any.
  bool is_draft = false;

  /// Whether a folder of Moodle's download that has this name can be the student's own.
  bool has_name(const std::string& folder_name) const;
};

struct MoodleWorksheet {
  std::vector<Participant> participants;
  std::vector<std::size_t> damaged_rows;  ///< They have a maximum grade, but no participant number.
  std::size_t identifier_column = 0;
  std::size_t grade_column = 0;
  std::optional<std::size_t> graded_at_column;  ///< "Last modified (grade)".
  double points = 0;
};

/// Puts the columns in Moodle's order, to which the result refers. Returns nothing if the file is
/// not a worksheet. Throws InputError if it has the headers of one and cannot be read.
std::optional<MoodleWorksheet> read_moodle_worksheet(CsvFile& csv);

/// The form in which a name is compared with the name of a folder in Moodle's download. Moodle
/// removes some characters there, and replaces underscores with spaces.
std::string moodle_folder_key(const std::string& name);

}  // namespace plab
