#include <fmt/format.h>

#include <algorithm>

#include "cli/teacher/grading_commands.hpp"
#include "core/error.hpp"
#include "grading/class/roster.hpp"
#include "grading/class/sheet.hpp"
#include "grading/grade_book.hpp"

namespace plab::cli {

int perform(Context context, const TotalsArguments& arguments) {
  struct Row {
    std::string name;
    std::map<const Lab*, std::optional<double>> percents;  ///< Nothing for ungraded.
  };
  std::map<std::string, Row> rows;
  for (const Enrolled& each : arguments.roster.empty() ? Roster{} : read_roster(arguments.roster)) {
    rows[each.id].name = each.name;
  }
  std::map<const Lab*, std::string> folders;
  double weights = 0;
  for (const std::string& folder : arguments.folders) {
    const Lab& lab = context.course.lab(GradeBook::lab_of(folder));
    if (!folders.try_emplace(&lab, folder).second) {
      throw InputError{fmt::format("{} and {} are both of lab {}.", folders[&lab], folder, lab.id)};
    }
    weights += lab.terms.weight;
    const GradeBook book{folder, lab, 0};
    const auto numbered = [](const Record& record) { return record.student == record.participant; };
    if (arguments.folders.size() > 1 &&
        std::any_of(book.records().begin(), book.records().end(), numbered)) {
      throw InputError{folder +
                       " has Moodle's participant numbers, which are new for each assignment. "
                       "Grade it again with --roster."};
    }
    for (const std::string& student : book.missing()) rows[student];
    for (const Record& record : book.records()) {
      const Mark mark = book.mark_of(record);
      Row& row = rows[record.student];
      if (row.name.empty()) row.name = record.name;
      row.percents[&lab] = mark.max_score > 0 ? 100 * mark.score / mark.max_score : 0;
      if (!mark.ungraded.empty()) row.percents[&lab].reset();
    }
  }
  if (weights <= 0) throw InputError{"the weights of these labs are all zero."};

  std::string csv = "\xef\xbb\xbfstudent,name";
  for (const auto& [lab, folder] : folders) csv += fmt::format(",{} (%)", lab->id);
  csv += ",total (%)\n";
  int open = 0;
  for (const auto& [student, row] : rows) {
    csv += csv_text(student) + "," + csv_text(row.name);
    double total = 0;
    bool whole = true;
    for (const auto& [lab, folder] : folders) {
      const bool handed_in = row.percents.contains(lab);
      const std::optional<double> percent = handed_in ? row.percents.at(lab) : 0.0;
      csv += !handed_in ? ",missing" : percent ? fmt::format(",{:.2f}", *percent) : ",ungraded";
      total += percent.value_or(0) * lab->terms.weight / weights;
      whole &= percent.has_value();
    }
    csv += whole ? fmt::format(",{:.2f}\n", total) : ",\n";
    open += whole ? 0 : 1;
  }
  write_file(arguments.out, csv);
  fmt::print("Wrote {}: {} students, of whom {} have no total while a lab is ungraded.\n",
             arguments.out, rows.size(), open);
  return exit_done;
}

}  // namespace plab::cli
