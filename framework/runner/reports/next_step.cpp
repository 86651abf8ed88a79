#include "runner/reports/next_step.hpp"

#include <fmt/format.h>

#include "course/release_record.hpp"
#include "course/work.hpp"
#include "runner/progress.hpp"

namespace plab {
namespace {

/// How to hand in a lab, once its core passes.
std::string hand_in_step(const Lab* lab, const Progress& progress) {
  if (lab == nullptr) return "";
  for (const Stage& stage : lab->stages) {
    const bool due = !stage.extension && stage.points > 0;
    if (due && progress.state(stage).status != Status::passed) return "";
  }
  return fmt::format("The core of lab {:02} passes. `./plab pack {}` makes the zip to hand in.\n",
                     lab->number(), lab->number());
}

}  // namespace

std::string next_step(CourseContext context, const Stages& stages) {
  const Progress progress{context.project, context.course};
  const Stage* next = progress.next(stages);
  if (next == nullptr) next = progress.next(context.course.select(""));
  const bool is_one_lab = !stages.empty() && stages.front()->lab == stages.back()->lab;
  std::string hand_in =
      hand_in_step(is_one_lab ? &context.course.lab(stages.front()->lab) : nullptr, progress);
  if (hand_in.empty())
    hand_in = hand_in_step(last_started_lab(context.project, context.course), progress);
  if (next == nullptr && is_release(context.project.root)) {
    return hand_in + "Nothing is left to do in this release. ./plab update brings in the next.\n";
  }
  if (next == nullptr) return hand_in + "Every stage of the course passes.\n";
  return hand_in + fmt::format(
                       "Next: stage {} {} ({}about {} minutes)\n"
                       "  Read   labs/{}/README.md\n"
                       "  Edit   {}\n"
                       "  Check  ./plab test {}, or ./plab watch to test on each save\n"
                       "  See    ./plab run {}\n",
                       next->id, next->title, next->extension ? "an extension, " : "",
                       next->minutes, next->lab, next->file(), next->short_id(), next->scene);
}

}  // namespace plab
