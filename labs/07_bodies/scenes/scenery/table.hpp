// The table that the bodies land on, and helpers that draw them.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "bodies.hpp"
#include "scene/props.hpp"
#include "scenery/floor.hpp"

namespace plab::bodies {

inline glm::mat4 pose(Vec3 position, Quat orientation = {1, 0, 0, 0}) {
  return glm::translate(glm::dmat4{1}, position) * glm::mat4_cast(orientation);
}

inline Floor tablecloth(Color light = rgb(0xf4f0e8), Color dark = rgb(0x7fa8c8)) {
  return {light, dark, Floor::Pattern::gingham, {-0.45, 0.8, 0.55}};
}

/// A line through some points that fades in from the first to the last, where it has this
/// `opacity`.
inline void draw_trail(DrawList& list, const std::vector<Vec3>& points, Color color, double opacity,
                       double width = 2) {
  for (std::size_t n = 1; n < points.size(); ++n) {
    list.line(points[n - 1], points[n], with_alpha(color, opacity * n / points.size()), width);
  }
}

}  // namespace plab::bodies
