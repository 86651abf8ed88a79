#include <fmt/format.h>

#include <random>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "grading/grade_book.hpp"
#include "grading/grader.hpp"

namespace plab::cli {
namespace {

/// The folder's name, or the zip's without its extension.
std::string student_name(const fs::path& path) {
  fs::path whole = fs::absolute(path).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  const fs::path name = fs::is_directory(whole) ? whole.filename() : whole.stem();
  return replace_all(printable(name.string(), 240), "\n", " ");
}

}  // namespace

int grade(Context context, const GradeArguments& arguments) {
  const Lab& lab = context.course.lab(arguments.lab);
  const Submission submission = read_submission(lab, arguments.path);
  const std::string student = student_name(arguments.path);
  GradeBook book{arguments.out, lab};
  const std::uint64_t seed = arguments.seed.value_or(book.seed().value_or(std::random_device{}()));

  const Verdicts verdicts = plab::grade(context.project, context.course, lab, submission, {seed});
  const fs::path feedback = book.enter(student, submission.receipt(), seed, verdicts);
  // A line of a CI log must not start with a name, which could be a command.
  fmt::print("Graded {}: {} / {}\nReceipt {}\nWrote {} and {}\n", student, total_score(verdicts),
             total_points(verdicts), submission.receipt(),
             (fs::path{arguments.out} / "grades.json").string(), feedback.string());
  if (submission.files.empty()) {
    fmt::print(stderr, "Warning: the submission has no stage file of lab {}.\n", lab.id);
  }
  return exit_done;
}

}  // namespace plab::cli
