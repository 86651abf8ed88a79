// Draws tracers in a two-dimensional scene.
#pragma once

#include "../simulation/tracers.hpp"

namespace plab::navier_stokes {

/// Draws each as a streak along its last `seconds` of motion, just in front of the slice.
inline void draw_streaks(DrawList& list, const Tracers& tracers, Color color, double radius,
                         double seconds) {
  StreakBatch batch{Blend::over};
  const auto r = static_cast<float>(radius);
  for (std::size_t n = 0; n < tracers.points.size(); ++n) {
    const Vec3 head = tracers.points[n] + Vec3{0, 0, 2 * radius};
    batch.streaks.push_back(
        {head, head - seconds * tracers.velocities[n], r, r / 2, color, with_alpha(color, 0.1)});
  }
  list.streak_batches.push_back(std::move(batch));
}

}  // namespace plab::navier_stokes
