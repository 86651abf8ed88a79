// One group of the zone model, with the figures of Couzin and others (2002).
#pragma once

#include "panorama.hpp"
#include "scene/simulation_error.hpp"
#include "troop.hpp"

namespace plab::boids {

class Tank {
 public:
  static constexpr double dt = 0.1;  ///< s

  static bool can_swim(Setup& setup) {
    return setup.written([] {
      Random random{1};
      zone_step(std::vector<Boid>{{}, {{0, 0, 5}}}, {}, dt, random);
    });
  }

  /// They start in a ball of radius 7 m, heading every way at 3 m/s.
  Tank(int count, Random random) : random_{random} {
    while (std::ssize(group_) < count)
      group_.push_back({7.0 * in_ball(), glm::normalize(in_ball()), 3});
    before_ = group_;
  }

  /// The group is then moved back to the origin, so that it stays in the picture. The model has no
  /// up or down, so a mill can be tipped slowly to face along z. Neither changes p or m.
  void step(const Zones& zones, bool swims) {
    before_ = group_;
    if (!swims) {
      for (Boid& boid : group_) boid = idle(boid, dt);
      return;
    }
    group_ = zone_step(before_, zones, dt, random_);
    if (group_.size() != before_.size()) {
      throw SimulationError{"zone_step must give back one boid for each that it is given."};
    }
    const Vec3 centre = centre_of(group_);
    Vec3 spin{0};
    for (Boid& boid : group_) {
      boid.position -= centre;
      spin += glm::cross(boid.position, boid.heading) / (glm::length(boid.position) + 1);
    }
    spin /= group_.size();
    const Vec3 tilt = 0.01 * glm::length(spin) * glm::cross(spin, Vec3{0, 0, spin.z < 0 ? -1 : 1});
    const glm::dquat turn{tilt};
    for (Boid& boid : group_)
      boid = {turn * boid.position, glm::normalize(turn * boid.heading), boid.speed};
  }

  const std::vector<Boid>& group() const { return group_; }

  /// Boid `i`, at this `share` of the way through the last step.
  Boid shown(std::size_t i, double share) const {
    Boid boid = group_.at(i);
    boid.position = glm::mix(before_[i].position, boid.position, share);
    return boid;
  }

 private:
  Vec3 in_ball() {
    while (true) {
      const Vec3 p = random_.uniform(Vec3{-1}, Vec3{1});
      if (glm::length(p) < 1) return p;
    }
  }

  Random random_;
  std::vector<Boid> before_, group_;
};

/// Fish that head one way have one colour.
inline Color heading_color(Vec3 heading) {
  return {Vec3{0.78, 0.7, 0.55} + Vec3{0.22, 0.3, 0.45} * heading, 1};
}

inline Flipbook pale_fish() {
  return {[](double phase) { return fish(phase, rgb(0xd0d0d0), Color{1}); },
          {Color{1}, {}, 0.5F, 0, 0.45F}};
}

}  // namespace plab::boids
