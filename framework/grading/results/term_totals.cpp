#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "grading/commands.hpp"
#include "grading/results/results_folder.hpp"
#include "support/csv_file.hpp"

namespace plab {

int write_term_totals(CourseContext context, const TotalsRequest& request) {
  struct Row {
    std::string name;
    std::map<std::string, std::optional<double>> percents;  ///< By lab. Nothing for ungraded.
  };
  std::map<std::string, Row, IdLess> rows;
  for (const RosterEntry& each : request.roster.empty() ? Roster{} : read_roster(request.roster)) {
    rows[each.id].name = each.name;
  }
  struct Column {
    std::string folder;
    double weight;
  };
  std::map<std::string, Column> columns;  // By lab.
  double weights = 0;
  for (const std::string& path : request.folders) {
    const ResultsFolder folder{context, path, GradeStore::lab_of(path)};
    const Lab& lab = folder.lab();
    if (!columns.try_emplace(lab.id, Column{path, lab.policy.weight}).second) {
      throw InputError{
          fmt::format("{} and {} are both of lab {}.", columns[lab.id].folder, path, lab.id)};
    }
    weights += lab.policy.weight;
    const GradeStore store{path, lab, 0};
    const auto numbered = [](const GradeRecord& record) {
      return record.student == record.participant;
    };
    if (request.folders.size() > 1 && std::ranges::any_of(store.records(), numbered)) {
      throw InputError{path +
                       " has Moodle's participant numbers, which are new for each assignment. "
                       "Grade it again with --roster."};
    }
    const Results results = store.results();
    const auto row_of = [&](const std::string& student, const std::string& name) -> Row& {
      Row& row = rows[student];
      if (row.name.empty()) row.name = name;
      return row;
    };
    for (const MissingStudent& each : results.missing) row_of(each.student, each.name);
    for (const Mark& mark : results.marks) {
      std::optional<double>& percent =
          row_of(mark.record.student, mark.record.name).percents[lab.id];
      if (mark.ungraded.empty())
        percent = mark.max_score > 0 ? 100 * mark.score / mark.max_score : 0;
    }
  }
  if (weights <= 0) throw InputError{"the weights of these labs are all zero."};

  std::string csv = std::string{utf8_bom} + "student,name";
  for (const auto& [lab, column] : columns) csv += fmt::format(",{} (%)", lab);
  csv += ",total (%)\n";
  int incomplete = 0;
  for (const auto& [student, row] : rows) {
    csv += csv_text(student) + "," + csv_text(row.name);
    double total = 0;
    bool is_complete = true;
    for (const auto& [lab, column] : columns) {
      const bool handed_in = row.percents.contains(lab);
      const std::optional<double> percent = handed_in ? row.percents.at(lab) : 0.0;
      csv += !handed_in ? ",missing" : percent ? fmt::format(",{:.2f}", *percent) : ",ungraded";
      total += percent.value_or(0) * column.weight / weights;
      is_complete &= percent.has_value();
    }
    csv += is_complete ? fmt::format(",{:.2f}\n", total) : ",\n";
    incomplete += is_complete ? 0 : 1;
  }
  write_file(request.out, csv);
  fmt::print("Wrote {}: {} students, of whom {} have no total while a lab is ungraded.\n",
             request.out, rows.size(), incomplete);
  return exit_done;
}

}  // namespace plab
