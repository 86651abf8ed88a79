/// \file
/// The fixture of the tests that use one folder of results in several commands.
#pragma once

#include "instructor.hpp"

namespace plab {

class SavedResults : public Instructor {
 protected:
  /// Stage 1.5, for 10 points, in a text that is different for each author.
  std::string shadow_by(const std::string& author) const {
    return answer("1.5") + "// By " + author + ".\n";
  }
  void hand_in(const std::string& student) const {
    home.write("class/" + student + "/5_shadow.cpp", shadow_by(student));
  }
  Result resubmit(const std::string& name, Strings more = {}) const {
    more.insert(more.begin(),
                {"grade", "email", "--lab", "1", "--out", "marks", "--student", name});
    return plab(more);
  }
  std::string report(const std::string& name) const { return read_file(home / "marks" / name); }
  /// The lines of changes.csv, without their times.
  Strings changes() const {
    Strings lines = split(report("changes.csv"), '\n');
    lines.erase(lines.begin());
    for (std::string& line : lines) line.erase(0, line.find(',') + 1);
    return lines;
  }

  /// Moodle's worksheet for Kim, who handed in on this day of 2020, and for Lee, who has not.
  void write_worksheet(const std::string& day,
                       const std::string& lees_status = "No submission") const {
    home.write("sheet.csv",
               "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified "
               "(submission),Last modified (grade)\n"
               "Participant 8,Kim,Submitted for grading,,100.00,Yes,\"" +
                   day +
                   " 2020, 9:00 AM\",-\n"
                   "Participant 9,Lee,\"" +
                   lees_status + "\",,100.00,Yes,-,-\n");
  }

  const std::string moodle_folder = "Kim_8_assignsubmission_file";
  const std::string due = "time_zone = 'UTC'\n[lab.1]\ndue = 2020-03-01 12:00:00\n";
  const std::string charged = due + "[late]\npercent_per_day = 10\n";
};

}  // namespace plab
