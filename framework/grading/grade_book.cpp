#include "grading/grade_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "course/digest.hpp"
#include "grading/class/sheet.hpp"
#include "grading/class/workers.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/warnings.hpp"

namespace plab {
namespace {

constexpr int grades_format = 1;
constexpr std::size_t max_grades_bytes = 1 << 30;

Json read_grades(const fs::path& file) {
  Json grades = Json::parse(plain_lines(read_file(file, max_grades_bytes)), nullptr, false);
  if (grades.is_object() && grades["format"] == grades_format && grades["lab"].is_string() &&
      grades["seed"].is_number_unsigned() && grades["submissions"].is_array()) {
    return grades;
  }
  throw InputError{file.string() + " is not a grades file of format 1. Choose another --out."};
}

void write_reports(const fs::path& folder, const Results& results) {
  for (const Mark& mark : results.marks) {
    const std::string& student = mark.record.student;
    write_file(folder / "feedback" / (student + ".txt"),
               feedback_text(results.lab, mark, results.show_hidden));
    write_file(folder / "platforms" / student / "results.json", gradescope_json(results.lab, mark));
  }
  write_file(folder / "grades.csv", grades_csv(results));
  write_file(folder / "junit.xml", class_junit(results));
  write_file(folder / "summary.md", summary_markdown(results));
  write_file(folder / "class.html", class_page(results));
}

/// A record and its `others` as one list, in order of arrival.
std::vector<Record> versions_of(Record record) {
  std::vector<Record> versions = std::exchange(record.others, {});
  versions.push_back(std::move(record));
  std::stable_sort(versions.begin(), versions.end(), [](const Record& a, const Record& b) {
    return a.arrival.value_or(Arrival{}).time < b.arrival.value_or(Arrival{}).time;
  });
  return versions;
}

void log_changes(const fs::path& file, const std::vector<GradeBook::Change>& changes) {
  if (changes.empty()) return;
  std::string log = fs::exists(file) ? read_file(file, max_grades_bytes)
                                     : "\xef\xbb\xbftime,student,old,new,why\n";
  const auto cell = [](std::optional<double> score) {
    return score ? fmt::format("{}", *score) : "";
  };
  for (const GradeBook::Change& change : changes) {
    log += fmt::format("{},{},{},{},{}\n", moment_text(current_moment()), csv_text(change.student),
                       cell(change.before), cell(change.after), csv_text(change.why));
  }
  write_file(file, log);
}

}  // namespace

GradeBook::GradeBook(fs::path folder, const Lab& lab, std::uint64_t first_seed)
    : folder_{std::move(folder)}, lab_{lab}, seed_{first_seed} {
  if (!fs::exists(folder_ / "grades.json")) require_writable(folder_ / "grades.json");
  const Descriptor lock = lock_and_load();
  // At once, so that graders which start together share the seed.
  if (!fs::exists(folder_ / "grades.json")) write_grades({lab_, {}});
}

std::string GradeBook::lab_of(const fs::path& folder) {
  return read_grades(folder / "grades.json")["lab"];
}

Descriptor GradeBook::lock_and_load() {
  Descriptor lock = lock_folder(folder_);
  overrides_ = read_overrides(folder_ / "overrides.toml", lab_);
  const fs::path file = folder_ / "grades.json";
  if (!fs::exists(file)) return lock;
  Json grades = read_grades(file);
  if (grades["lab"] != lab_.id) {
    throw InputError{fmt::format("{} holds the grades of lab {}. Choose another --out.",
                                 file.string(), grades["lab"].dump())};
  }
  try {
    seed_ = grades["seed"];
    shard_ = grades.value("shard", "");
    missing_ = grades.value("missing", Strings{});
    records_.clear();
    for (const char* list : {"submissions", "ungraded"}) {
      for (const Json& entry : grades[list]) records_.push_back(record_from_json(entry, lab_));
    }
  } catch (const std::exception& error) {
    throw InputError{fmt::format("{} cannot be used: {}. Or choose another --out.", file.string(),
                                 error.what())};
  }
  return lock;
}

void GradeBook::write_grades(const Results& results) const {
  Json grades{{"format", grades_format}, {"lab", lab_.id}, {"seed", seed_}};
  if (!shard_.empty()) grades["shard"] = shard_;
  grades.update(
      {{"submissions", Json::array()}, {"ungraded", Json::array()}, {"missing", results.missing}});
  for (const Mark& mark : results.marks) {
    grades[mark.ungraded.empty() ? "submissions" : "ungraded"].push_back(
        mark_json(mark, overrides_));
  }
  write_file(folder_ / "grades.json", json_text(grades));
}

const Record* GradeBook::find(const std::string& student) const {
  const auto found = std::find_if(records_.begin(), records_.end(),
                                  [&](const Record& each) { return each.student == student; });
  return found == records_.end() ? nullptr : &*found;
}

std::uint64_t GradeBook::seed(const std::string& student) const {
  const Record* record = find(student);
  return record == nullptr ? seed_ : record->seed;
}

Record GradeBook::best_version(Record record) const {
  if (record.others.empty()) return record;
  const std::optional<double> last_score = std::exchange(record.last_score, {});
  std::vector<Record> versions = versions_of(std::move(record));
  std::vector<double> ranks;
  for (const Record& version : versions) {
    const Mark mark = make_mark(version, lab_, overrides_);
    ranks.push_back(mark.too_late ? -1 : mark.ungraded.empty() ? mark.score : INFINITY);
  }
  const auto best =
      versions.begin() + (std::max_element(ranks.begin(), ranks.end()) - ranks.begin());
  Record chosen = std::move(*best);
  versions.erase(best);
  chosen.others = std::move(versions);
  chosen.last_score = last_score;
  return chosen;
}

Record GradeBook::with_past(Record record) const {
  const Record* old = find(record.student);
  record.last_score = old == nullptr ? std::nullopt : old->last_score;
  if (old == nullptr) return best_version(std::move(record));
  // An upload that cannot be read today takes nothing from the one that was.
  if (record.receipt.empty()) record.receipt = old->receipt;
  if (record.name.empty()) record.name = old->name;
  for (const Record& before : versions_of(*old)) {
    const auto inherit = [&](Record& version) {
      if (version.receipt != before.receipt) return;
      if (!before.best.empty()) version.best = before.best;
      if (!version.arrival) version.arrival = before.arrival;
    };
    inherit(record);
    for (Record& other : record.others) inherit(other);
  }
  return best_version(std::move(record));
}

/// The same files at the same path under a new name, as when a roster is first given.
void GradeBook::follow_renamed(const std::vector<Record>& records) {
  std::set<std::string> names;
  for (const Record& record : records) names.insert(record.student);
  for (Record& old : records_) {
    if (names.contains(old.student)) continue;
    const auto same = [&](const Record& record) {
      return record.path == old.path && record.participant == old.participant &&
             (record.receipt == old.receipt || record.receipt.empty()) &&
             find(record.student) == nullptr;
    };
    if (std::count_if(records.begin(), records.end(), same) != 1) continue;
    keep_feedback(old.student);
    fs::remove(folder_ / "feedback" / (old.student + ".txt"));
    fs::remove_all(folder_ / "platforms" / old.student);
    old.student = std::find_if(records.begin(), records.end(), same)->student;
  }
}

void GradeBook::add_the_adjusted_missing() {
  for (const Adjustment& each : overrides_.adjustments) {
    if (std::count(missing_.begin(), missing_.end(), each.student) == 0 ||
        find(each.student) != nullptr)
      continue;
    records_.push_back({.student = each.student,
                        .receipt = Submission{}.receipt(),
                        .seed = seed_,
                        .flags = {{"upload", "Nothing was handed in."}}});
  }
}

fs::path GradeBook::keep_feedback(const std::string& student) const {
  const fs::path feedback = folder_ / "feedback" / (student + ".txt");
  if (!fs::exists(feedback)) return {};
  const std::string text = read_file(feedback, max_grades_bytes);
  fs::path copy = folder_ / "replaced" / fmt::format("{}.{:.8}.txt", student, digest(text));
  write_file(copy, text);
  return copy;
}

Mark GradeBook::mark_of(Record record) const {
  return make_mark(with_past(std::move(record)), lab_, overrides_);
}

void GradeBook::keep_files(const Submission& submission) const {
  const fs::path zip = folder_ / "files" / (submission.receipt() + ".zip");
  if (!submission.files.empty() && !fs::exists(zip)) write_file(zip, make_zip(submission.files));
}

void GradeBook::keep_files_of(const GradeBook& other) const {
  for (const fs::path& zip : folder_entries(other.folder_ / "files")) {
    write_file(folder_ / "files" / zip.filename(), read_file(zip, max_zip_bytes));
  }
}

Submission GradeBook::files_of(const Record& record) const {
  if (record.receipt == Submission{}.receipt()) return {};
  if (const fs::path zip = folder_ / "files" / (record.receipt + ".zip"); fs::exists(zip)) {
    return {read_zip(zip, read_file(zip, max_zip_bytes),
                     {[](const fs::path&) { return true; }, max_taken_bytes})};
  }
  if (!record.receipt.empty() && fs::exists(record.path)) {
    Submission submission = read_submission(lab_, record.path);
    if (submission.receipt() == record.receipt) return submission;
  }
  throw InputError{
      fmt::format("{} has no files of {}. {}", folder_.string(), record.student,
                  record.ungraded.empty() ? "Grade them again." : "Ungraded: " + record.ungraded)};
}

GradeBook::Entered GradeBook::enter(const Entry& who, const Verdicts& verdicts) {
  const Record record{.student = who.student,
                      .path = who.path,
                      .receipt = who.receipt,
                      .seed = who.seed,
                      .verdicts = verdicts};
  const Written written = enter({record}, {.names_are_guessed = who.name_is_guessed});
  return {folder_ / "feedback" / (who.student + ".txt"), written.replaced};
}

GradeBook::Written GradeBook::enter(std::vector<Record> records, const Rules& rules) {
  const Descriptor lock = lock_and_load();
  Written written{{lab_,
                   {},
                   {},
                   rules.show_hidden || !lab_.terms.due || !lab_.terms.is_open(current_moment())}};
  const bool whole_class = rules.shard.has_value();
  if (whole_class) follow_renamed(records);
  std::set<std::string> known, entered, other_files, regraded;
  for (const Record& record : records_) known.insert(record.student);
  for (const Record& record : records) entered.insert(record.student);
  for (Record& given : records) {
    Record record = with_past(std::move(given));
    const Record* old = find(record.student);
    if (old != nullptr && old->receipt != record.receipt) {
      if (rules.names_are_guessed && old->path != record.path) {
        throw InputError{
            fmt::format("'{}' already has a grade, for \"{}\". Add --student NAME: a new "
                        "name adds a student, and that name replaces the grade.",
                        record.student, old->path)};
      }
      other_files.insert(record.student);
    }
    if (old != nullptr && old->tests_digest != record.tests_digest) regraded.insert(record.student);
    (old == nullptr ? records_.emplace_back() : records_[old - records_.data()]) =
        std::move(record);
  }
  shard_ = rules.shard.value_or(shard_);
  missing_ = rules.missing.value_or(missing_);
  add_the_adjusted_missing();
  std::erase_if(missing_, [&](const std::string& student) { return find(student) != nullptr; });
  written.results.missing = missing_;

  for (Record& record : records_) {
    if (rules.allow_lower) {
      record.best.clear();
      for (Record& other : record.others) other.best.clear();
    }
    record = best_version(std::move(record));
    const Mark& mark = written.results.marks.emplace_back(make_mark(record, lab_, overrides_));
    const std::optional<double> score =
        mark.ungraded.empty() ? std::optional{mark.score} : std::nullopt;
    const bool is_new = other_files.contains(record.student);
    if (known.contains(record.student) &&
        (score != record.last_score || (mark.kept && regraded.contains(record.student)))) {
      written.changes.push_back(
          {record.student, record.last_score, score,
           !score ? mark.ungraded : (is_new ? "Other files. " : "") + join(mark.remarks, " ")});
    }
    record = mark.record;
    record.last_score = score;
  }
  for (const std::string& student : other_files) written.replaced = keep_feedback(student);
  // Without class.html, the folder is of a plab that wrote feedback once, and it may be annotated.
  if (!fs::exists(folder_ / "class.html")) {
    for (const std::string& student : known) keep_feedback(student);
  }
  written.warnings = warnings_of(written.results, overrides_);
  if (rules.shard == "") {
    for (const std::string& warning : class_warnings(written.results, entered))
      written.warnings.push_back(warning);
  }
  log_changes(folder_ / "changes.csv", written.changes);
  write_grades(written.results);
  write_reports(folder_, written.results);
  return written;
}

}  // namespace plab
