#pragma once

#include "scenery/noise.hpp"
#include "scenery/terrain.hpp"

namespace plab::emitters {

inline double ground_height(Vec3 p) {
  return 0.25 * sine_noise(p / 7.0, 2) +
         glm::smoothstep(25.0, 130.0, glm::length(p)) * (7 + 7 * sine_noise(p / 50.0));
}

inline Surface meadow_ground() {
  return terrain(300, ground_height, [](Vec3 p) {
    return blend(rgb(0x487c2c), rgb(0x88a840), 0.4 + 0.5 * sine_noise(p / 9.0));
  });
}

}  // namespace plab::emitters
