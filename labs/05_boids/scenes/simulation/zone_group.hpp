// The loop of the zone model (stage 8), with the settings of Couzin et al. (2002).
#pragma once

#include "flock.hpp"
#include "helpers.hpp"
#include "scenery/centre.hpp"

namespace plab::boids {

class ZoneGroup {
 public:
  static constexpr double dt = 0.1;  ///< s

  /// The animals start in a ball of radius 7 m, with random headings and a speed of 3 m/s.
  ZoneGroup(int count, Random random) : random_{random} {
    while (std::ssize(boids_) < count)
      boids_.push_back({7.0 * in_unit_ball(random_), glm::normalize(in_unit_ball(random_)), 3});
    before_ = boids_;
  }

  void step(const Zones& zones, bool is_written) {
    before_ = boids_;
    if (!is_written) {
      for (Boid& boid : boids_) boid = circled(boid, dt);
      return;
    }
    boids_ = of_size(before_.size(), zone_step, zone_step(before_, zones, dt, random_));
    keep_in_view();
  }

  const std::vector<Boid>& boids() const { return boids_; }

  /// Boid `i`, at this `fraction` of the way through the last step.
  Boid shown(std::size_t i, double fraction) const {
    Boid boid = boids_.at(i);
    boid.position = glm::mix(before_[i].position, boid.position, fraction);
    return boid;
  }

 private:
  /// Moves the group back to the origin, and slowly turns its axis of rotation towards z. The model
  /// has no up or down, so neither changes the polarisation or the rotation.
  void keep_in_view() {
    const Vec3 centre = centre_of(boids_);
    Vec3 spin{0};
    for (Boid& boid : boids_) {
      boid.position -= centre;
      spin += glm::cross(boid.position, boid.heading) / (glm::length(boid.position) + 1);
    }
    spin /= boids_.size();
    const Vec3 tilt = 0.01 * glm::length(spin) * glm::cross(spin, Vec3{0, 0, spin.z < 0 ? -1 : 1});
    const glm::dquat turn{tilt};
    for (Boid& boid : boids_)
      boid = {turn * boid.position, glm::normalize(turn * boid.heading), boid.speed};
  }

  Random random_;
  std::vector<Boid> before_, boids_;
};

}  // namespace plab::boids
