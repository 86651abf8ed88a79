#include <fmt/format.h>

#include <random>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "course/work.hpp"
#include "grading/grade_book.hpp"
#include "grading/grader.hpp"

namespace plab::cli {
namespace {

/// The folder's name, or the zip's without its extension. Everyone's zip is named after the lab, so
/// such a name gives way to that of the folder above.
std::string name_from_path(const fs::path& path, const Lab& lab) {
  fs::path whole = fs::absolute(path).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  if (!fs::is_directory(whole)) whole.replace_extension();
  while (whole.filename() == lab.id || whole.filename() == "labs") whole = whole.parent_path();
  return whole.filename();
}

/// One line of text that can name a file.
std::string student_name(const GradeArguments& arguments, const Lab& lab) {
  std::string name = printable(
      arguments.student.empty() ? name_from_path(arguments.path, lab) : arguments.student, 200);
  for (const char* separator : {"\n", "\t", "/"}) name = replace_all(name, separator, " ");
  if (trim(name).empty()) throw InputError{"the path names no student: add --student NAME."};
  return name;
}

}  // namespace

int grade(Context context, const GradeArguments& arguments) {
  const Lab& lab = context.course.lab(arguments.lab);
  for (const std::string& file : lab.hidden_test_files()) {
    const fs::path hidden = context.project.root / file;
    if (fs::exists(hidden)) continue;
    throw InputError{"grading needs the hidden tests, and this copy lacks " + hidden.string()};
  }
  FileSet starters;
  for (const Stage& stage : lab.stages) starters[stage.name] = starter_text(context.project, stage);
  const Submission submission = read_submission(lab, arguments.path, starters);
  const std::string student = student_name(arguments, lab);
  GradeBook book{arguments.out, lab, arguments.seed.value_or(std::random_device{}())};
  const std::uint64_t seed = arguments.seed.value_or(book.seed(student));

  const Verdicts verdicts = plab::grade(context.project, context.course, lab, submission, {seed});
  const auto [feedback, replaced] =
      book.enter({student, arguments.student.empty(),
                  printable(fs::canonical(arguments.path).string()), submission.receipt(), seed},
                 verdicts);
  // A line of a CI log must not start with a name, which could be a command.
  fmt::print("Graded {}: {} / {}\nReceipt {}\nWrote {} and {}\n", student, total_score(verdicts),
             total_points(verdicts), submission.receipt(),
             (fs::path{arguments.out} / "grades.json").string(), feedback.string());
  if (!replaced.empty()) {
    fmt::print(stderr, "This replaces a grade for other files, whose feedback is kept in {}\n",
               replaced.string());
  }
  if (submission.files.empty()) {
    fmt::print(stderr, "Warning: the submission has no stage file of lab {}.\n", lab.id);
  }
  return exit_done;
}

}  // namespace plab::cli
