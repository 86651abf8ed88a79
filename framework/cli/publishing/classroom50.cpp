/// \file
/// Command: classroom50
/// Summary: Write a lab's autograder for Classroom 50, with the visible tests
/// Audience: instructors
#include "cli/command_line.hpp"
#include "cli/publishing/publishing_options.hpp"
#include "publish/release/leaks.hpp"
#include "publish/release/release_writer.hpp"

namespace plab::cli {

int classroom50_command(CommandLine& line) {
  std::string lab_name, out, supplied;
  Strings allowed;
  bool publish_early = false;
  line.add("--lab LAB", lab_name, "The lab to grade").required();
  line.add("--out DIR", out, "CLASSROOM/autograders/ASSIGNMENT").required();
  line.add("--supply LABS", supplied,
           "Publish the stages that it needs of these labs, in place of the student's own");
  add_override_options(line, publish_early, allowed);
  const CourseContext context = line.load();

  const Course& course = context.course;
  const Lab& lab = course.lab(lab_name);
  const ReleasePlan plan = plan_bundle(course, lab, choose_labs(course, supplied), current_time(),
                                       read_platform_deadlines(context.project));
  require_closed_labs(plan, publish_early);
  const ReleaseWriter writer{context.project, out, release_contents(context.project, course, plan)};
  approve_publishing(context, plan, writer.outcome(), allowed);
  write_release_files(writer, /*commit=*/false);
  fmt::print(
      "Wrote the autograder of {} in {}\nIt will be public, so it has only the visible tests.\n",
      lab.id, out);
  if (!plan.published.empty()) {
    fmt::print("It publishes the solutions of {}.\n", join(plan.record.published, ", "));
  }
  if (plan.labs.size() > 1) {
    fmt::print("It runs on each student's own {}. --supply LABS gives solutions in their place.\n",
               join({plan.record.labs.begin(), plan.record.labs.end() - 1}, ", "));
  }
  return exit_done;
}

}  // namespace plab::cli
