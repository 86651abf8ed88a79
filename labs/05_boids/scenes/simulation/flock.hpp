// The loop that moves a flock. It calls your stage 5, which calls your stages 1 to 4.
#pragma once

#include "scene/answers.hpp"
#include "written_stages.hpp"

namespace plab::boids {

/// Boids decide 20 times per second. The frames between two steps are interpolated.
inline constexpr int frames_per_step = 3;
inline constexpr double step_seconds = frames_per_step * frame_seconds;

/// What a scene adds to the three rules.
class Habitat {
 public:
  virtual ~Habitat() = default;
  /// What the scene asks of one boid. This is where scenes call your avoid() and flee().
  virtual Errand errand(const Boid& boid) const = 0;
  /// Moves a boid back to where it is allowed to be, such as on the ground.
  virtual Boid confine(Boid boid) const { return boid; }
};

/// The boid `dt` seconds later, if it flies in a circle. It stands in for unwritten stages.
inline Boid circled(Boid boid, double dt) {
  boid.heading = glm::angleAxis(2 * dt, Vec3{0, 1, 0}) * boid.heading;
  boid.position += dt * boid.speed * Vec3{boid.heading.x, 0, boid.heading.z};
  return boid;
}

/// The flock one step later.
inline std::vector<Boid> next_flock(std::vector<Boid> flock, const Species& species,
                                    const Habitat& habitat, const WrittenStages& written,
                                    Random& random) {
  std::vector<Errand> errands(flock.size());
  for (std::size_t i = 0; i < flock.size(); ++i) errands[i] = habitat.errand(flock[i]);

  if (written.flocking) {  // Stage 5: each boid reacts to its neighbours.
    flock = of_size(errands.size(), step_flock,
                    step_flock(flock, species, errands, step_seconds, random));
  } else if (written.motion) {  // Stage 4: each boid follows only its errand.
    for (std::size_t i = 0; i < flock.size(); ++i) {
      const Vec3 acceleration = errands[i].urgent + errands[i].casual;
      flock[i] = advance(flock[i], acceleration, species.limits, step_seconds, random);
    }
  } else {
    for (Boid& boid : flock) boid = circled(boid, step_seconds);
  }

  for (Boid& boid : flock) boid = habitat.confine(boid);
  return flock;
}

}  // namespace plab::boids
