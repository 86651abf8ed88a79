#pragma once

#include "runner/scenes/scene_choice.hpp"

namespace plab {

/// Builds and runs a scene, and writes the files that were asked for. Returns the exit status.
int run_scene(CourseContext context, const SceneRequest& request);

}  // namespace plab
