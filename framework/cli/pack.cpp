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

}  // namespace

int pack(Context context, const std::string& lab_name, const std::string& out) {
  const Project& project = context.project;
  const Lab& lab = lab_to_pack(context, lab_name);
  const fs::path zip =
      lower_case(out).ends_with(".zip") ? fs::path{out} : fs::path{out} / (lab.id + ".zip");

  FileSet files;
  for (const auto& [name, text] :
       read_submission(lab, project.work / "labs" / lab.id, {}, Search::top_only).files) {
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
  if (!is_given_changed(project, lab)) return exit_done;
  fmt::print(stderr,
             "Do not hand this in yet: labs/{0}/{1} or lab.toml has been changed, and the grader "
             "will use the originals.\nPut them back, move what you added to a header of your own, "
             "and pack again.\n",
             lab.id, lab.header());
  return exit_failed;
}

}  // namespace plab::cli
