/// \file
/// Command: watch
/// Summary: Test a stage each time that you save it
/// Audience: students
/// Packages: scenes graphics with --scene*
/// Builds: plab_host tests_LAB
#include "runner/scenes/watch.hpp"
#include "cli/command_line.hpp"
#include "cli/scenes/scene_options.hpp"

namespace plab::cli {

int watch_command(CommandLine& line) {
  std::string selection;
  SceneRequest request;
  line.add("LAB_OR_STAGE", selection, "Default: the whole course");
  const Option& scene =
      line.add("--scene [SCENE]", request.scene, "Keep a scene open too. Default: your stage's");
  for (Option* option : add_window_options(line, request)) option->needs(scene);
  line.parse();
  const CourseContext context = line.load_course();
  return watch_stages(context, selection, scene.is_given() ? std::optional{request} : std::nullopt);
}

}  // namespace plab::cli
