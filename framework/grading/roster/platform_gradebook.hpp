#pragma once

#include "grading/results/mark.hpp"
#include "grading/roster/moodle_worksheet.hpp"
#include "support/csv_file.hpp"

namespace plab {

/// An instructor's export from Canvas, a grading worksheet from Moodle, or any CSV file with a
/// column of ids.
class PlatformGradebook {
 public:
  /// `column` is the title, or a part of the title, of the column for the marks. Without it, that
  /// is Moodle's one, or else the one that names the lab. Throws InputError if it is not clear.
  PlatformGradebook(const fs::path& path, const Lab& lab, const std::string& column,
                    CsvContent content = CsvContent::names);

  /// Empty unless it is Moodle's worksheet.
  const std::vector<Participant>& participants() const { return worksheet_.participants; }
  /// The participant whose record this is. Null if there is none, or if the number in the record
  /// came from a folder that has another name, and so may be a group's.
  const Participant* participant_of(const GradeRecord& record) const;

  struct CanvasUser {
    std::string name;
    std::string roster_id;  ///< Empty if none of the roster's ids is in the user's row.
  };
  /// The students of an export from Canvas, by Canvas's id. Other files have none.
  std::map<std::string, CanvasUser> canvas_users(const Strings& roster_ids) const;

  struct Filled {
    std::string bytes;  ///< The file to import, with the marks scaled to the column's points.
    std::string column;
    double points = 0;  ///< 0 if the file gives none, and so the marks are not scaled.
    std::size_t count = 0;
    Strings remarks{};  ///< Each student of either side who was not matched, or was left alone.
  };
  /// A platform's file keeps only what its import needs, so that importing it changes nothing but
  /// these marks. Any other file keeps every byte but for the marks. Moodle is told that the marks
  /// were made `now`.
  Filled filled(const Results& results, Timestamp now = current_time()) const;

 private:
  enum class Kind { plain, canvas, moodle };

  void read_as_table(const std::string& column);
  std::size_t column_for_lab(const std::string& wanted) const;
  std::map<std::string, std::size_t> rows_of(const Strings& students) const;
  std::vector<std::optional<std::size_t>> rows_of(const std::vector<Mark>& marks) const;
  bool has_decimal_commas() const;
  std::string import_file(const CsvFile& csv, const std::vector<std::size_t>& marked_rows) const;

  CsvFile csv_;
  const Lab& lab_;
  std::size_t header_;
  Kind kind_ = Kind::plain;
  MoodleWorksheet worksheet_;
  std::vector<std::size_t> rows_;  ///< Those of students.
  std::size_t id_column_ = 0;
  std::size_t marks_column_ = 0;
  std::size_t identity_columns_ = 0;  ///< The first so many may hold ids.
  double points_ = 0;                 ///< 0 if the file does not say.
};

}  // namespace plab
