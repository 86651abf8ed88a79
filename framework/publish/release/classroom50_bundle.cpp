#include "publish/release/classroom50_bundle.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "publish/release/leaks.hpp"
#include "publish/release/release_writer.hpp"

namespace plab {

int write_classroom50_bundle(CourseContext context, const BundleRequest& request) {
  const Course& course = context.course;
  const Lab& lab = course.lab(request.lab);
  const ReleasePlan plan = plan_bundle(course, lab, choose_labs(course, request.supplied),
                                       current_time(), read_platform_deadlines(context.project));
  require_closed_labs(plan, request.publish_early);
  const ReleaseWriter writer{context.project, request.out,
                             release_contents(context.project, course, plan)};
  approve_publishing(context, plan, writer.outcome(), request.allowed);
  write_release_files(writer, /*commit=*/false);
  fmt::print(
      "Wrote the autograder of {} in {}\nIt will be public, so it has only the visible tests.\n",
      lab.id, request.out);
  if (!plan.published.empty()) {
    fmt::print("It publishes the solutions of {}.\n", join(plan.record.published, ", "));
  }
  if (plan.labs.size() > 1) {
    fmt::print("It runs on each student's own {}. --supply LABS gives solutions in their place.\n",
               join({plan.record.labs.begin(), plan.record.labs.end() - 1}, ", "));
  }
  return exit_done;
}

}  // namespace plab
