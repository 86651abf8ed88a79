// Small formulas that several scenes use. They call no stage.
#pragma once

#include "boids.hpp"

namespace plab::boids {

/// A pull towards `home` that starts at the distance `free`, and is full at twice that.
inline Vec3 pull_towards(Vec3 position, Vec3 home, double free) {
  const double distance = glm::distance(position, home);
  if (distance <= free) return Vec3{0};
  return std::min(distance / free - 1, 1.0) * (home - position) / distance;
}

/// A number from 0 up to 1 that is always the same for animal `i`. It makes each one different.
inline double variation(std::size_t i) {
  return Random{i}.uniform();
}

/// A uniformly distributed point in the ball of radius 1.
inline Vec3 in_unit_ball(Random& random) {
  while (true) {
    const Vec3 p = random.uniform(Vec3{-1}, Vec3{1});
    if (glm::length(p) < 1) return p;
  }
}

}  // namespace plab::boids
