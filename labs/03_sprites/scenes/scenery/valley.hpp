// The land under the forest. Every `place` is (x, z), in m.
#pragma once

#include <glm/gtc/noise.hpp>

#include "scenery/terrain.hpp"

namespace plab::sprites {

inline double patches(Vec2 place, double size) {
  return glm::simplex(glm::vec2{place / size});
}

/// How far a place is from the middle of the glade that winds along the valley, in m.
inline double off_glade(Vec2 place) {
  return std::abs(place.x - 9 * std::sin(place.y / 19));
}

inline double valley_height(Vec2 place) {
  const double out = glm::length(place);
  return glm::smoothstep(10.0, 150.0, out) * (11 + 9 * patches(place + 40.0, 130)) +
         glm::smoothstep(190.0, 520.0, out) *
             (58 + 34 * patches(place, 260) + 12 * patches(place, 90));
}

inline Color valley_color(Vec2 place) {
  const Color grass = blend(rgb(0x6f9638), rgb(0xa8b04c), 0.5 + 0.6 * patches(place, 9));
  const Color floor = blend(grass, rgb(0x3c5a2c), (off_glade(place) - 8) / 14);
  return blend(floor, rgb(0x3a5a48), (glm::length(place) - 120) / 100);
}

inline Surface valley_terrain() {
  return terrain(
      700,
      [](Vec3 p) {
        return valley_height({p.x, p.z});
      },
      [](Vec3 p) {
        return valley_color({p.x, p.z});
      });
}

}  // namespace plab::sprites
