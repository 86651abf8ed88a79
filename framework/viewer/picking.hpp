/// \file
/// Between the mouse's pixel and the scene's particles.
#pragma once

#include "render/camera.hpp"
#include "scene/scene.hpp"

namespace plab {

/// The nearest particle that covers a pixel, or else the one that misses it by least, if that is
/// within `slack` pixels. Null if there is none.
const Tracked* pick(const std::vector<Tracked>& particles, const Camera& camera, glm::vec2 pixel,
                    float slack);

/// Where a point goes if its picture moves by `pixels`, and its depth stays the same.
Vec3 moved_across(Vec3 point, const Camera& camera, glm::vec2 pixels);

}  // namespace plab
