/// \file
/// Command: list
/// Summary: List the labs, stages and scenes
/// Audience: students
#include "cli/command_line.hpp"
#include "course/marking.hpp"
#include "runner/reports/verdict_json.hpp"
#include "runtime/own_scenes.hpp"

namespace plab::cli {
namespace {

Json lab_json(const Lab& lab) {
  Json stages = Json::array();
  for (const Stage& stage : lab.stages) {
    stages.push_back({{"id", stage.id},
                      {"title", stage.title},
                      {"points", stage.points},
                      {"file", stage.file()},
                      {"minutes", stage.minutes},
                      {"extension", stage.extension},
                      {"needs", stage.needs}});
  }
  return {{"id", lab.id},
          {"title", lab.title},
          {"hidden_share", lab.hidden_share},
          {"scenes", lab.scenes},
          {"scene_needs", lab.scene_needs},
          {"lectures", lab.lectures},
          {"stages", stages},
          {"max_score", full_marks(lab)}};
}

void print_lab(const Lab& lab) {
  fmt::print("{}: {}\n", lab.id, lab.title);
  for (const Stage& stage : lab.stages) {
    fmt::print("  {} {:<26} {:<9} {:>3} points {:>4} min  {}\n", stage.id, stage.title,
               stage.dropped      ? "dropped"
               : stage.extension  ? "extension"
               : stage.points > 0 ? "core"
                                  : "ungraded",
               stage.points, stage.minutes, stage.file());
  }
  fmt::print("  {}\n  {}\n", total_text(lab), hidden_share_text(lab));
  if (lab.policy.due) fmt::print("  Due: {}\n", due_text(lab));
  fmt::print("  Scenes: {}\n", join(lab.scenes, ", "));
  if (!lab.lectures.empty()) fmt::print("  At lecture scale: {}\n", join(lab.lectures, ", "));
}

}  // namespace

int list_command(CommandLine& line) {
  bool json = false;
  line.add("--json", json, "Print them as JSON");
  line.parse();
  const CourseContext context = line.load_course();

  const Strings own = own_scenes(context.project.work);
  if (json) {
    Json labs = Json::array();
    for (const Lab& lab : context.course.labs()) labs.push_back(lab_json(lab));
    fmt::print("{}", json_text({{"labs", labs}, {"own_scenes", own}}));
  } else {
    for (const Lab& lab : context.course.labs()) print_lab(lab);
    if (!own.empty()) fmt::print("Your scenes: {}\n", printable(join(own, ", ")));
  }
  return exit_done;
}

}  // namespace plab::cli
