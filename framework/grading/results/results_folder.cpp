#include "grading/results/results_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.hpp"
#include "course/course_file.hpp"
#include "grading/roster/platform_gradebook.hpp"

namespace plab {
namespace {

constexpr const char* course_copy = "inputs/course.toml";
constexpr const char* roster_copy = "inputs/roster.csv";
constexpr const char* times_copy = "inputs/times.csv";
constexpr const char* gradebook_copy = "inputs/export.csv";

/// The shards were graded more recently than the folder that they are merged into.
SavedOptions options_for(const fs::path& folder, const fs::path& shard) {
  SavedOptions options = read_saved_options(folder);
  const SavedOptions newer = shard.empty() ? SavedOptions{} : read_saved_options(shard);
  if (!newer.course_file.empty()) {
    options.course_file = newer.course_file;
    options.has_due_date = newer.has_due_date;
  }
  if (!newer.column.empty()) options.column = newer.column;
  return options;
}

fs::path remembered_course_file(const Project& project, const fs::path& folder,
                                const SavedOptions& options) {
  if (options.course_file.empty()) return find_course_file(project);
  if (fs::exists(options.course_file)) return options.course_file;
  return fs::exists(folder / course_copy) ? folder / course_copy : find_course_file(project);
}

/// Whether the policy gives a mark as it is stored, apart from what overrides may have done since.
bool reproduces(const Mark& mark, const Json& stored, const GradingPolicy& policy) {
  if (!stored.contains("score")) return true;
  if (!mark.ungraded.empty() || stored.value("max_score", mark.max_score) != mark.max_score)
    return false;
  const GradeRecord& record = mark.record;
  const int days = stored.value("days_late", 0);
  if (days > 0) {
    const std::optional<Timestamp> due = policy.due_for(record.student);
    const double penalty = stored.value("test_score", 0.0) * policy.penalty(days);
    if (!record.submitted_at || policy.days_after(due, record.submitted_at->time) != days ||
        std::abs(penalty - stored.value("late_penalty", 0.0)) > 0.011) {
      return false;
    }
  }
  return mark.overridden ? mark.days_late <= days : stored["score"] == mark.score;
}

/// The cells of the column with this title, without the empty ones.
std::multiset<std::string> cells_under(const CsvFile& csv, const std::string& title) {
  std::multiset<std::string> cells;
  const std::size_t header = csv.header();
  for (std::size_t column = 0; column < csv.columns(header); ++column) {
    if (csv.text(header, column) != title) continue;
    for (std::size_t row = header + 1; row < csv.rows(); ++row) cells.insert(csv.text(row, column));
  }
  cells.erase("");
  return cells;
}

/// Whether filling in this column of the file would mostly write what it holds already.
bool holds_the_marks(const fs::path& file, const std::string& column, const Results& results) try {
  const PlatformGradebook::Filled filled =
      PlatformGradebook{file, results.lab, column, CsvContent::stored_names}.filled(results);
  const TemporaryFolder scratch;
  write_file(scratch.path() / "filled.csv", filled.bytes);
  std::multiset<std::string> changed =
      cells_under(CsvFile{scratch.path() / "filled.csv", CsvContent::stored_names}, filled.column);
  for (const std::string& cell :
       cells_under(CsvFile{file, CsvContent::stored_names}, filled.column))
    changed.extract(cell);
  return 2 * changed.size() < filled.count;
} catch (const InputError&) {
  return false;
}

}  // namespace

ResultsFolder::ResultsFolder(const CourseContext& context, fs::path path,
                             const std::string& lab_name, const ReportOptions& given,
                             const fs::path& shard)
    : project_{context.project},
      path_{std::move(path)},
      given_{given},
      named_course_file_{context.named_course_file},
      source_{shard.empty() || fs::exists(path_ / "grades.json") ? path_ : shard},
      options_{options_for(source_, shard)},
      course_file_{named_course_file_.empty() ? remembered_course_file(project_, source_, options_)
                                              : named_course_file_},
      course_{project_.root, course_file_, options_.default_policy()},
      lab_{course_.lab(lab_name)} {
  const auto choose = [&](const fs::path& named, const char* copy) {
    if (!named.empty()) return named;
    if (!shard.empty() && fs::exists(shard / copy)) return shard / copy;
    return fs::exists(path_ / copy) ? path_ / copy : fs::path{};
  };
  roster_ = choose(given.roster, roster_copy);
  times_ = choose(given.times, times_copy);
  gradebook_ = choose(given.gradebook, gradebook_copy);
  if (!given.column.empty()) options_.column = given.column;
  options_.show_marks = given.show_marks.value_or(options_.show_marks);
  options_.show_hidden = given.show_hidden.value_or(options_.show_hidden);

  if (named_course_file_.empty() && options_.has_due_date && !lab_.policy.due) {
    throw InputError{fmt::format(
        "the marks in {} were made with a due date, from {}, and lab {} now has none. Name the "
        "course file that you mean with --course FILE.",
        source_.string(), options_.course_file, lab_.id)};
  }
  options_.has_due_date = lab_.policy.due.has_value();
  if (!course_file_.empty() && course_file_ != source_ / course_copy)
    options_.course_file = printable(fs::weakly_canonical(fs::absolute(course_file_)).string());
  if (!options_.inferred) return;
  const GradeStore store{source_, lab_, 0};
  if (named_course_file_.empty()) require_same_policy(store);
  if (gradebook_.empty()) adopt_filled_gradebook(store);
}

/// A folder that saved no options cannot say which course file it was made with.
void ResultsFolder::require_same_policy(const GradeStore& store) const {
  for (const Mark& mark : store.results().marks) {
    const Json stored = store.stored_entry(mark.record.student);
    if (stored.is_null() || reproduces(mark, stored, lab_.policy)) continue;
    throw InputError{fmt::format(
        "{} was made by an earlier plab, which did not note its course file, and {} would change "
        "the mark of {}. Nothing was changed. Name the course file once with --course FILE, which "
        "may be an empty file if you use none.",
        source_.string(), course_file_.empty() ? "having none" : course_file_.string(),
        mark.record.student)};
  }
}

/// Such a folder has no copy of the export either, but its gradebook.csv is one, with the marks.
void ResultsFolder::adopt_filled_gradebook(const GradeStore& store) {
  const fs::path file = source_ / "gradebook.csv";
  if (!fs::exists(file)) return;
  Results results = store.results();
  for (Mark& mark : results.marks) {
    const Json stored = store.stored_entry(mark.record.student);
    if (stored.is_null()) mark.ungraded = "missing";
    if (!stored.contains("score")) continue;
    mark.score = stored["score"];
    mark.max_score = stored.value("max_score", mark.max_score);
  }
  Strings columns{options_.column.empty() ? lab_.policy.column : options_.column};
  try {
    const CsvFile csv{file, CsvContent::stored_names};
    for (std::size_t i = 0; options_.column.empty() && i < csv.columns(csv.header()); ++i)
      columns.push_back(csv.text(csv.header(), i));
  } catch (const InputError&) {
    return;
  }
  const auto column = std::ranges::find_if(
      columns, [&](const std::string& each) { return holds_the_marks(file, each, results); });
  if (column == columns.end()) return;
  gradebook_ = file;
  if (column != columns.begin()) options_.column = *column;
}

CsvContent ResultsFolder::content_of(const fs::path& file) const {
  const bool is_given = file == given_.roster || file == given_.times || file == given_.gradebook;
  return is_given ? CsvContent::names : CsvContent::stored_names;
}

ListedTimes ResultsFolder::read_listed_times() const {
  if (times_.empty()) return {};
  return read_times(times_, lab_.policy.time_zone, content_of(times_));
}

Strings ResultsFolder::remembered() const {
  Strings paths;
  if (named_course_file_.empty() && course_file_ != find_course_file(project_))
    paths.push_back(course_file_);
  for (const fs::path* file : {&roster_, &times_, &gradebook_}) {
    if (!file->empty() && is_inside(*file, path_)) paths.push_back(*file);
  }
  return paths;
}

void ResultsFolder::save_inputs() const {
  if (!course_file_.empty())
    write_file(path_ / course_copy,
               course_file_text(course_, {&lab_}, CourseFileAudience::graders));
  for (const auto& [file, copy] : {std::pair{&roster_, roster_copy}, std::pair{&times_, times_copy},
                                   std::pair{&gradebook_, gradebook_copy}}) {
    if (!file->empty() && *file != path_ / copy)
      write_file(path_ / copy, read_file(*file, max_grades_bytes));
  }
}

}  // namespace plab
