#include "grading/results/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "core/error.hpp"

namespace plab {
namespace {

Strings students_where(const Results& results, const std::function<bool(const Record&)>& holds) {
  Strings students;
  for (const Mark& mark : results.marks) {
    if (holds(mark.record)) students.push_back(mark.record.student);
  }
  return students;
}

void warn_of_students(Strings& warnings, const Strings& students, std::string_view words) {
  if (!students.empty())
    warnings.push_back(fmt::format("{}: {}", words, one_line(join(students, ", "), 200)));
}

void warn_if_unknown(Strings& warnings, std::string_view where, const std::string& name,
                     const Strings& known) {
  if (std::count(known.begin(), known.end(), name) > 0) return;
  warnings.push_back(fmt::format("{} names '{}', which is not here, and so changes nothing. {}",
                                 where, name, one_line(suggestion(name, known), 200)));
}

Strings enrolled(const Results& results) {
  Strings students = results.missing;
  for (const Mark& mark : results.marks) students.push_back(mark.record.student);
  return students;
}

}  // namespace

Strings warnings_of(const Results& results, const Overrides& overrides) {
  std::set<std::string> tests;
  for (const Mark& mark : results.marks) {
    for (const StageVerdict& verdict : mark.record.verdicts) {
      for (const TestVerdict& test : verdict.tests) tests.insert(test.name);
    }
  }
  Strings warnings;
  const Strings students = enrolled(results);
  for (const Adjustment& each : overrides.adjustments)
    warn_if_unknown(warnings, each.origin, each.student, students);
  for (const auto& [test, reason] : overrides.voided) {
    warn_if_unknown(warnings, "overrides.toml", test, {tests.begin(), tests.end()});
  }
  const Lab& lab = results.lab;
  const bool charged = lab.terms.due && lab.terms.penalty(std::numeric_limits<int>::max()) > 0;
  warn_of_students(
      warnings,
      students_where(results,
                     [&](const Record& record) {
                       return charged && !record.participant.empty() && !record.arrival;
                     }),
      "Moodle's times are in its worksheet, which --gradebook takes. No lateness is charged to");
  warn_of_students(warnings,
                   students_where(results,
                                  [&](const Record& record) {
                                    return record.ungraded.empty() && !record.verdicts.empty() &&
                                           record.verdicts.size() < lab.stages.size();
                                  }),
                   "the lab has gained a stage, which counts as zero until you grade these again");
  return warnings;
}

Strings class_warnings(const Results& results, const std::set<std::string>& entered) {
  Strings warnings;
  const Strings students = enrolled(results);
  for (const auto& [student, due] : results.lab.terms.extended) {
    warn_if_unknown(warnings, "an extension", student, students);
  }
  warn_of_students(warnings,
                   students_where(results,
                                  [&](const Record& record) {
                                    return !entered.contains(record.student) &&
                                           !record.verdicts.empty();
                                  }),
                   "these are not in this run, and keep their marks from an earlier one");
  return warnings;
}

}  // namespace plab
