#pragma once

#include "grading/class/sheet.hpp"
#include "grading/results/mark.hpp"

namespace plab {

/// An instructor's export from Canvas, a grading worksheet from Moodle, or any CSV file with a
/// column of ids.
class PlatformBook {
 public:
  /// `column` is the title, or a part of the title, of the column for the marks. Without it, that
  /// is Moodle's one, or else the one that names the lab. Throws InputError if it is not clear.
  PlatformBook(const fs::path& path, const Lab& lab, const std::string& column);

  /// What a Moodle worksheet says of each participant, by number. Other files say nothing.
  struct Participant {
    Strings identities;          ///< The name, e-mail address and so on.
    std::optional<Moment> time;  ///< Of handing in, if `time_text` can be read.
    std::string time_text;
  };
  std::map<std::string, Participant> participants() const;

  struct Filled {
    std::string bytes;  ///< The same file, but for the marks, scaled to the column's points.
    std::string column;
    double points = 0;  ///< 0 if the file gives none, and so the marks are not scaled.
    std::size_t count = 0;
    Strings remarks{};  ///< Each student of either side who was not matched, or was left alone.
  };
  Filled filled(const Results& results) const;

 private:
  bool read_as_moodle();
  void read_as_canvas(const std::string& column);
  std::size_t column_for_lab(const std::string& wanted) const;
  std::map<std::string, std::size_t> rows_of(const Strings& students) const;

  Sheet sheet_;
  const Lab& lab_;
  std::size_t header_;
  std::vector<std::size_t> rows_;  ///< Those of students.
  std::size_t marks_column_ = 0;
  std::size_t identity_columns_ = 0;  ///< The first so many may hold ids.
  double points_ = 0;                 ///< 0 if the file does not say.
  bool moodle_ = false;
};

}  // namespace plab
