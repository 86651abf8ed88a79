#include "grading/results/changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grading/results/grades_file.hpp"
#include "support/csv_file.hpp"

namespace plab {
namespace {

std::string score_text(const Json& entry) {
  if (entry.is_null()) return "missing";
  return entry.contains("score") ? fmt::format("{}", entry["score"].get<double>()) : "ungraded";
}

bool field_differs(const Json& before, const Json& after, const char* key) {
  return before.value(key, Json{}) != after.value(key, Json{});
}

/// The remarks of `entry` that `other` lacks.
Strings remarks_only_in(const Json& entry, const Json& other) {
  Strings remarks = entry.value("remarks", Strings{});
  for (const std::string& shared : other.value("remarks", Strings{})) {
    const auto found = std::ranges::find(remarks, shared);
    if (found != remarks.end()) remarks.erase(found);
  }
  return remarks;
}

Strings changes_of_points(const Json& before, const Json& after) {
  std::map<std::string, double> points;
  for (const Json& stage : after.at("stages")) points[stage.at("id")] = stage.at("max_score");
  Strings reasons;
  for (const Json& stage : before.value("stages", Json::array())) {
    const std::string id = stage.at("id");
    if (!points.contains(id)) {
      reasons.push_back(fmt::format("Stage {} was dropped.", id));
    } else if (stage.at("max_score") != points[id]) {
      reasons.push_back(fmt::format("Stage {} is now worth {} points.", id, points[id]));
    }
  }
  if (before.contains("max_score") && field_differs(before, after, "max_score"))
    reasons.push_back(fmt::format("The mark is now out of {}.", after["max_score"].get<double>()));
  return reasons;
}

std::string reason_for_change(const Json& before, const Json& after) {
  if (!after.is_null() && after.contains("cause"))
    return "Ungraded: " + one_line(after["cause"].get<std::string>());
  if (after.is_null()) {
    return before.value("path", "").empty() ? "The override was removed, and nothing was handed in."
                                            : "The upload is now known to be someone else's.";
  }
  if (before.is_null()) {
    const std::string remarks = join(after.value("remarks", Strings{}), " ");
    return after.at("stages").empty() ? remarks : "Work was handed in. " + remarks;
  }
  Strings reasons = remarks_only_in(after, before);
  if (field_differs(before, after, "receipt")) {
    reasons.insert(reasons.begin(), after.value("resubmitted", false)
                                        ? "Other files, graded as a resubmission."
                                        : "Other files.");
  } else if (field_differs(before, after, "tests_digest")) {
    reasons.emplace_back("The tests, the references or the limits changed.");
  }
  if (field_differs(before, after, "seed")) reasons.emplace_back("The seed changed.");
  for (const std::string& reason : changes_of_points(before, after)) reasons.push_back(reason);
  for (const std::string& remark : remarks_only_in(before, after))
    reasons.push_back("This no longer applies: " + remark);
  if (before.contains("cause"))
    reasons.push_back("It was ungraded: " + one_line(before["cause"].get<std::string>()));
  if (!reasons.empty()) return join(reasons, " ");
  return field_differs(before, after, "stages")
             ? "The tests' results or the hidden tests' share of the points changed."
             : "The rule for extension stages changed.";
}

}  // namespace

std::optional<MarkChange> change_between(const std::string& student, const Json& before,
                                         const Json& after, bool kept) {
  MarkChange change{student, score_text(before), score_text(after), ""};
  if (change.before == change.after) {
    if (after.is_null() || !after.contains("score")) return std::nullopt;
    const bool newly_kept = kept && !remarks_only_in(after, before).empty();
    if (!newly_kept && !field_differs(before, after, "max_score")) return std::nullopt;
  }
  change.why = trim(reason_for_change(before, after));
  return change;
}

void log_changes(const fs::path& file, const std::vector<MarkChange>& changes) {
  if (changes.empty()) return;
  std::string log = fs::exists(file) ? read_file(file, max_grades_bytes)
                                     : std::string{utf8_bom} + "time,student,old,new,why\n";
  if (!log.ends_with("\n")) log += "\n";
  const Strings lines = split(log, '\n');
  const auto cell = [](const std::string& score) { return parse_number(score) ? score : ""; };
  for (const MarkChange& change : changes) {
    const std::string whose = "," + csv_text(change.student) + ",";
    const std::string line = fmt::format("{}{},{},{}", whose, cell(change.before),
                                         cell(change.after), csv_text(change.why));
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [&](std::string_view each) {
      return each.substr(std::min(each.find(','), each.size())).starts_with(whose);
    });
    if (last == lines.rend() || !last->ends_with(line))
      log += format_timestamp(current_time()) + line + "\n";
  }
  write_file(file, log);
}

}  // namespace plab
