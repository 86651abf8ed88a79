// A predator: one more boid, which flies at its prey, overshoots, and turns back.
#pragma once

#include "flock.hpp"
#include "helpers.hpp"

namespace plab::boids {

struct Predator {
  /// Whether the predator can move, and its prey can flee.
  static bool is_written(Setup& setup) { return setup.is_written(flee, advance); }

  /// It picks a new victim every few seconds, and goes well past it before it turns.
  void chase(std::span<const Boid> prey, double time, Random& random) {
    before = now;
    const auto victim =
        static_cast<std::size_t>(prey.size() * variation(std::lround(time / seconds_per_victim)));
    const Vec3 offset = prey[victim].position - now.position;
    const double seconds = glm::length(offset) / now.speed;
    const bool steers = seconds > (glm::dot(offset, now.heading) > 0 ? 0.5 : 1.6);
    Vec3 pull = steers ? 5 * now.speed * glm::normalize(offset) : Vec3{0};
    pull.y += now.speed * (std::max(least_height - now.position.y, 0.0) - 2 * now.heading.y);
    now = advance(now, pull, {now.speed, now.speed, turn_rate}, step_seconds, random);
  }

  Boid now;
  double turn_rate = 1;           ///< rad/s
  double least_height = 0;        ///< It pulls up below this height, in m.
  double seconds_per_victim = 6;  ///< s
  Boid before = now;
};

}  // namespace plab::boids
