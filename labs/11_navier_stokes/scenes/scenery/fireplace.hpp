// The surroundings of the bonfire.
#pragma once

#include "scene/props.hpp"
#include "scenery/noise.hpp"
#include "scenery/terrain.hpp"

namespace plab::navier_stokes {

/// A pile of logs in a ring of stones.
inline void draw_fireplace(DrawList& list) {
  StreakBatch logs{Blend::cutout, 1, true};
  for (int n = 0; n < 9; ++n) {
    const Vec3 out{std::cos(0.7 * n), 0, std::sin(0.7 * n)};
    logs.streaks.push_back({0.1 * out + Vec3{0, 0.3, 0}, 0.68 * out + Vec3{0, 0.05, 0}, 0.05F,
                            0.07F, rgb(0x301810), rgb(0x7a5434)});
  }
  list.streak_batches.push_back(logs);
  for (int n = 0; n < 18; ++n) {
    const double angle = 2 * pi * n / 18;
    list.ellipsoids.push_back({{0.95 * std::cos(angle), 0.04, 0.95 * std::sin(angle)},
                               {0.13, 0.1 + 0.03 * std::sin(5 * n), 0.17},
                               glm::angleAxis(static_cast<float>(-angle), glm::vec3{0, 1, 0}),
                               blend(rgb(0x77726e), rgb(0xa39a90), n % 3 / 2.0)});
  }
}

inline Surface fireplace_ground() {
  return terrain(
      80, [](Vec3) { return 0; },
      [](Vec3 p) {
        return blend(rgb(0x8a7454), rgb(0x5c7040), glm::length(p) / 3 - 0.3 + 0.3 * sine_noise(p));
      });
}

}  // namespace plab::navier_stokes
