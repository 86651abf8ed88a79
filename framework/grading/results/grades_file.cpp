#include "grading/results/grades_file.hpp"

#include <fmt/format.h>

#include "core/error.hpp"

namespace plab {
namespace {

/// For a folder that was written before options were saved. Extension stages were then counted by
/// default, and late work was accepted by default.
SavedOptions inferred_options(const fs::path& folder, const Json& submissions) {
  SavedOptions options{.counts_extensions = true, .inferred = true};
  for (const Json& entry : submissions) {
    options.accepts_late_work |= entry.value("days_late", 0) > 0;
    for (const Json& flag : entry.value("flags", Json::array()))
      options.accepts_late_work |= flag.at("kind") == "late";
  }
  // A lab that accepts late work without limit never closes, but feedback that was complete stays
  // so.
  for (const fs::path& file : folder_entries(folder / "feedback")) {
    if (!options.accepts_late_work || !fs::is_regular_file(file)) continue;
    options.show_hidden |= contains(read_file(file, max_grades_bytes), "\nScore    ");
  }
  return options;
}

}  // namespace

Json read_grades(const fs::path& folder) {
  const fs::path file = folder / "grades.json";
  Json grades = Json::parse(plain_lines(read_file(file, max_grades_bytes)), nullptr, false);
  if (grades.is_object() && grades["format"] == grades_format && grades["lab"].is_string() &&
      grades["seed"].is_number_unsigned() && grades["submissions"].is_array()) {
    return grades;
  }
  throw InputError{file.string() + " is not a grades file of format 1. Choose another --out."};
}

GradingPolicy SavedOptions::default_policy() const {
  GradingPolicy policy;
  if (counts_extensions) policy.extension_stages = ExtensionRule::counted;
  if (accepts_late_work) policy.late.percent_per_day = 0;
  return policy;
}

Json options_json(const SavedOptions& options) {
  return {{"course_file", options.course_file},
          {"has_due_date", options.has_due_date},
          {"column", options.column},
          {"show_marks", options.show_marks},
          {"show_hidden", options.show_hidden},
          {"counts_extensions", options.counts_extensions},
          {"accepts_late_work", options.accepts_late_work}};
}

SavedOptions read_saved_options(const fs::path& folder) try {
  if (!fs::exists(folder / "grades.json")) return {};
  Json grades = read_grades(folder);
  if (!grades.contains("options")) {
    const Json& submissions = grades["submissions"];
    return submissions.empty() ? SavedOptions{} : inferred_options(folder, submissions);
  }
  const Json& json = grades["options"];
  return {json.value("course_file", ""),
          json.value("has_due_date", false),
          json.value("column", ""),
          json.value("show_marks", false),
          json.value("show_hidden", false),
          json.value("counts_extensions", false),
          json.value("accepts_late_work", false)};
} catch (const Json::exception& error) {
  throw InputError{fmt::format("{} cannot be used: {}. Or choose another --out.",
                               (folder / "grades.json").string(), error.what())};
}

}  // namespace plab
