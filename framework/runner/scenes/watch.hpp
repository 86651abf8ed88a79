#pragma once

#include "runner/scenes/scene_choice.hpp"

namespace plab {

/// Tests each selected stage when it is saved. With `shown`, it also keeps a scene open: that one,
/// or if it names none, the current stage's. Returns the exit status once that window is closed.
int watch_stages(CourseContext context, const std::string& selection,
                 const std::optional<SceneRequest>& shown);

}  // namespace plab
