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

GradeBook::GradeBook(fs::path folder, const Lab& lab)
    : folder_{std::move(folder)},
      lab_{lab},
      grades_({{"format", grades_format}, {"lab", lab.id}, {"submissions", Json::array()}}) {
  require_writable(folder_ / "grades.json");
  load();
}

void GradeBook::load() {
  const fs::path file = folder_ / "grades.json";
  if (!fs::exists(file)) return;
  grades_ = Json::parse(plain_lines(read_file(file, max_grades_bytes)), nullptr, false);
  const auto is_entry = [](const Json& entry) {
    return entry.contains("student") && entry.contains("seed") &&
           entry["seed"].is_number_unsigned();
  };
  if (!grades_.is_object() || grades_["format"] != grades_format ||
      !grades_["submissions"].is_array() ||
      !std::all_of(grades_["submissions"].begin(), grades_["submissions"].end(), is_entry)) {
    throw InputError{file.string() + " is not a grades file of format 1. Choose another --out."};
  }
  if (grades_["lab"] != lab_.id) {
    throw InputError{fmt::format("{} holds the grades of lab {}. Choose another --out.",
                                 file.string(), grades_["lab"].dump())};
  }
}

std::optional<std::uint64_t> GradeBook::seed() const {
  if (grades_["submissions"].empty()) return std::nullopt;
  return grades_["submissions"][0]["seed"].get<std::uint64_t>();
}

GradeBook::Entered GradeBook::enter(const std::string& student, const std::string& receipt,
                                    std::uint64_t seed, const Verdicts& verdicts) {
  const Descriptor lock{open(folder_.c_str(), O_RDONLY | O_CLOEXEC)};
  flock(lock.number(), LOCK_EX);
  load();

  Json entry{{"student", student}, {"receipt", receipt}, {"seed", seed}};
  entry.update(verdicts_json(verdicts));
  Json& all = grades_["submissions"];
  const auto old = std::find_if(all.begin(), all.end(),
                                [&](const Json& each) { return each["student"] == student; });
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
