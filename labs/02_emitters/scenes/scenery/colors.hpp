#pragma once

#include "emitters.hpp"
#include "scene/color.hpp"

namespace plab::emitters {

inline Color color_of(const Particle& particle) {
  return Color{particle.color, particle.opacity};
}

inline Vec3 rgb_vector(unsigned code) {
  return Vec3{rgb(code)};
}

}  // namespace plab::emitters
