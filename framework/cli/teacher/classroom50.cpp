#include "runner/reports/classroom50.hpp"

#include <fmt/format.h>

#include "cli/teacher/publishing.hpp"
#include "cli/teacher/release_commands.hpp"
#include "core/error.hpp"
#include "grading/grader.hpp"

namespace plab::cli {
namespace {

/// The checkout's files of a lab. What cannot be read is not handed in, and no fault of the
/// grader's.
Submission checkout_submission(const Project& project, const Lab& lab) {
  try {
    return read_submission(lab, project.work / "labs" / lab.id, {}, Search::top_only);
  } catch (const InputError&) {
    fmt::print("The files of labs/{} cannot be read.\n", lab.id);
    return {};
  }
}

/// It prints none of the student's text, which a CI log could take for a command.
int grade_for_classroom50(Context context, const Classroom50Arguments& arguments) {
  const Classroom50Identity identity = classroom50_identity_from_environment();
  classroom50_result({}, identity, {});  // It refuses now what it could not write later.
  // A bundle's other labs are those that its own needs.
  const Lab& lab =
      arguments.lab.empty() ? context.course.labs().back() : context.course.lab(arguments.lab);
  const Verdicts verdicts =
      plab::grade(context.project, context.course, lab, checkout_submission(context.project, lab),
                  {.hidden = false});
  const Json result = classroom50_result(verdicts, identity, lab.policy.extension_stages);
  write_file(arguments.result, json_text(result));
  fmt::print("{} of {} points on the visible tests of {}.\n", result["score"].dump(),
             result["max-score"].dump(), lab.id);
  return exit_done;
}

}  // namespace

int perform(Context context, const Classroom50Arguments& arguments) {
  if (!arguments.result.empty()) return grade_for_classroom50(context, arguments);
  require_possible(context.project, "an autograder");
  if (arguments.lab.empty() || arguments.out.empty()) {
    throw InputError{"classroom50 needs --lab LAB and --out DIR."};
  }
  const Course& course = context.course;
  const Lab& lab = course.lab(arguments.lab);
  const ReleasePlan plan = plan_bundle(course, lab, choose_labs(course, arguments.supplied),
                                       current_time(), read_platform_deadlines(context.project));
  require_closed_labs(plan, arguments.publish_early);
  const ReleaseWriter writer{context.project, arguments.out,
                             release_contents(context.project, course, plan)};
  approve_publishing(context, plan, writer.outcome(), arguments.allowed);
  write_and_tell(writer, /*commit=*/false);
  fmt::print(
      "Wrote the autograder of {} in {}\nIt will be public, so it has only the visible tests.\n",
      lab.id, arguments.out);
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
