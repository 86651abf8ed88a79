/// \file
/// Command: demo
/// Summary: Run a scene with the reference solution
/// Audience: students
/// Packages: scenes
/// Packages: graphics without --headless --describe --csv* --export*
/// Packages: graphics with --png* --video*
/// Packages: video with --video*
/// Builds: plab_host scenes_LAB
#include "cli/command_line.hpp"
#include "cli/scenes/scene_options.hpp"
#include "runner/scenes/run_scene.hpp"

namespace plab::cli {

int demo_command(CommandLine& line) {
  SceneRequest request;
  add_scene_options(line, request);
  line.parse();
  return run_scene(line.load_course(), request);
}

}  // namespace plab::cli
