#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "course/verdict_text.hpp"
#include "course/work.hpp"
#include "grading/grader.hpp"

namespace plab::cli {
namespace {

const Lab& lab_to_pack(Context context, const std::string& name) {
  if (!name.empty()) return context.course.lab(name);
  if (const Lab* lab = last_started_lab(context.project, context.course)) return *lab;
  throw InputError{"you have not started a lab, so name the one to pack: ./plab pack LAB"};
}

/// Tests here are built with the checkout's header, and the grader's with its own.
void warn_of_edited_header(const Project& project, const Lab& lab) {
  if (!find_program("git") || !fs::exists(project.root / ".git")) return;
  const std::string header = "labs/" + lab.id + "/" + lab.header();
  const Command changed{
      {"git", "-C", project.root, "diff", "--quiet", "--ignore-cr-at-eol", "HEAD", "--", header}};
  if (run_captured(changed, {.seconds = 20}).status != 1) return;
  fmt::print(stderr,
             "Warning: you have changed {}, and the grader will use the original.\n"
             "Move what you added to a header of your own beside it, and pack again.\n",
             header);
}

}  // namespace

int pack(Context context, const std::string& lab_name, const std::string& out) {
  const Project& project = context.project;
  const Lab& lab = lab_to_pack(context, lab_name);
  const fs::path zip =
      lower_case(out).ends_with(".zip") ? fs::path{out} : fs::path{out} / (lab.id + ".zip");

  FileSet files;
  for (const auto& [name, text] :
       read_submission(lab, project.work / "labs" / lab.id, Search::top_only).files) {
    files["labs/" + lab.id + "/" + name] = text;
  }
  if (files.empty()) throw InputError{"there is no stage file in labs/" + lab.id};
  const fs::path older = replace_keeping_copy(project, zip, make_zip(files));

  // What is tested is the zip itself, read back as the grader will read it.
  const Submission submission = read_submission(lab, zip);
  const Verdicts verdicts =
      plab::grade(project, context.course, lab, submission, {.hidden = false});
  for (const StageVerdict& verdict : verdicts) {
    fmt::print("{}", verdict_text(verdict, {.colour = stdout_has_colour(), .show_points = true}));
  }
  fmt::print("\n{} of {} points on the visible tests. Hidden tests decide {:g}% of the mark.\n",
             total_score(verdicts), total_points(verdicts), 100 * lab.hidden_share);
  if (!older.empty()) fmt::print("Your earlier zip is kept in {}\n", older.string());
  fmt::print(
      "Hand in  {}\nReceipt  {}\nYour feedback will repeat the receipt if it is for these files.\n",
      fs::absolute(zip).string(), submission.receipt());
  warn_of_edited_header(project, lab);
  return exit_done;
}

}  // namespace plab::cli
