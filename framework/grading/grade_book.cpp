#include "grading/grade_book.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/process.hpp"
#include "course/digest.hpp"
#include "course/verdict_text.hpp"

namespace plab {
namespace {

constexpr int grades_format = 1;
constexpr std::size_t max_grades_bytes = 256 << 20;

std::string feedback(const Lab& lab, const std::string& student, const std::string& receipt,
                     const Verdicts& verdicts) {
  std::string text =
      fmt::format("Lab {}: {}\nStudent  {}\nReceipt  {}\nScore    {} / {}\n\n", lab.id, lab.title,
                  student, receipt, total_score(verdicts), total_points(verdicts));
  for (const StageVerdict& verdict : verdicts) {
    text += verdict_text(
        verdict,
        {.failures_in_full = verdict.tests.size(), .offer_help = false, .show_points = true});
  }
  return text +
         fmt::format(
             "\nThe tests that you can run share {:g}% of a stage's points equally, and hidden "
             "tests the rest.\nEach stage ran with the reference in place of your other "
             "stages, so a slip is charged once.\nThe receipt is the one that `./plab pack` "
             "printed for these files.\n",
             100 * (1 - lab.hidden_share));
}

}  // namespace

GradeBook::GradeBook(fs::path folder, const Lab& lab, std::uint64_t first_seed)
    : folder_{std::move(folder)},
      lab_{lab},
      grades_({{"format", grades_format},
               {"lab", lab.id},
               {"seed", first_seed},
               {"submissions", Json::array()}}) {
  const fs::path file = folder_ / "grades.json";
  require_writable(file);
  const Descriptor lock = lock_and_load();
  // At once, so that graders which start together share the seed.
  if (!fs::exists(file)) write_file(file, json_text(grades_));
}

Descriptor GradeBook::lock_and_load() {
  fs::create_directories(folder_);
  Descriptor lock{open(folder_.c_str(), O_RDONLY | O_CLOEXEC)};
  flock(lock.number(), LOCK_EX);
  const fs::path file = folder_ / "grades.json";
  if (!fs::exists(file)) return lock;
  grades_ = Json::parse(plain_lines(read_file(file, max_grades_bytes)), nullptr, false);
  const auto is_entry = [](const Json& entry) {
    return entry.contains("student") && entry.contains("seed") &&
           entry["seed"].is_number_unsigned();
  };
  if (!grades_.is_object() || grades_["format"] != grades_format ||
      !grades_["seed"].is_number_unsigned() || !grades_["submissions"].is_array() ||
      !std::all_of(grades_["submissions"].begin(), grades_["submissions"].end(), is_entry)) {
    throw InputError{file.string() + " is not a grades file of format 1. Choose another --out."};
  }
  if (grades_["lab"] != lab_.id) {
    throw InputError{fmt::format("{} holds the grades of lab {}. Choose another --out.",
                                 file.string(), grades_["lab"].dump())};
  }
  return lock;
}

std::uint64_t GradeBook::seed(const std::string& student) const {
  for (const Json& entry : grades_["submissions"]) {
    if (entry["student"] == student) return entry["seed"];
  }
  return grades_["seed"];
}

GradeBook::Entered GradeBook::enter(const Entry& who, const Verdicts& verdicts) {
  const Descriptor lock = lock_and_load();
  const std::string& student = who.student;
  const std::string& receipt = who.receipt;
  Json entry{{"student", student}, {"path", who.path}, {"receipt", receipt}, {"seed", who.seed}};
  entry.update(verdicts_json(verdicts));
  Json& all = grades_["submissions"];
  const auto old = std::find_if(all.begin(), all.end(),
                                [&](const Json& each) { return each["student"] == student; });
  if (old != all.end() && who.name_is_guessed && (*old)["path"] != who.path &&
      (*old)["receipt"] != receipt) {
    throw InputError{
        fmt::format("'{}' already has a grade, for {}. Add --student NAME: a new name "
                    "adds a student, and that name replaces the grade.",
                    student, (*old)["path"].dump())};
  }
  Entered entered{folder_ / "feedback" / (student + ".txt"), {}};
  if (old != all.end() && (*old)["receipt"] != receipt && fs::exists(entered.feedback)) {
    const std::string text = read_file(entered.feedback, max_grades_bytes);
    entered.replaced = folder_ / "replaced" / fmt::format("{}.{:.8}.txt", student, digest(text));
    write_file(entered.replaced, text);
  }
  (old == all.end() ? all.emplace_back() : *old) = entry;

  write_file(entered.feedback, feedback(lab_, student, receipt, verdicts));
  write_file(folder_ / "grades.json", json_text(grades_));
  return entered;
}

}  // namespace plab
