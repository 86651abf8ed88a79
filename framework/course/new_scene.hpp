#pragma once

#include "course/project.hpp"

namespace plab {

/// Writes the source and the preset of a user's own scene, from `scene_template/`. Returns the exit
/// status. Throws InputError if the name is not allowed, or is taken.
int create_own_scene(const Project& project, const std::string& given);

}  // namespace plab
