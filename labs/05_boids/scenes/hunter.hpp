// A predator: one more boid, which runs at its prey, overshoots, and comes round again.
#pragma once

#include "troop.hpp"

namespace plab::boids {

struct Hunter {
  /// Whether the functions that a hunt needs are written.
  static bool can_hunt(Setup& setup, const Skills& skills) {
    return setup.written([] { flee({}, {{1, 0, 0}, {-1, 0, 0}}, 1, 1); }) && skills.motion;
  }

  /// It picks a new victim every `patience` seconds, and goes well past it before it turns.
  void chase(std::span<const Boid> prey, double time, Random& random) {
    before = now;
    const auto victim = static_cast<std::size_t>(prey.size() * quirk(std::lround(time / patience)));
    const Vec3 way = prey[victim].position - now.position;
    const double seconds = glm::length(way) / now.speed;
    const bool steers = seconds > (glm::dot(way, now.heading) > 0 ? 0.5 : 1.6);
    Vec3 pull = steers ? 5 * now.speed * glm::normalize(way) : Vec3{0};
    pull.y += now.speed * (std::max(floor - now.position.y, 0.0) - 2 * now.heading.y);
    now = advance(now, pull, {now.speed, now.speed, turn_rate}, Troop::dt, random);
  }

  Boid now;
  double turn_rate = 1;  ///< rad/s
  double floor = 0;      ///< It pulls up below this height, in m.
  double patience = 6;   ///< s
  Boid before = now;
};

}  // namespace plab::boids
