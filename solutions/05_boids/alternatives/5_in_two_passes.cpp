// Works out every acceleration on a coarser grid, and then moves the boids from last to first.
#include "boids.hpp"

namespace plab::boids {

std::vector<Boid> step_flock(std::span<const Boid> flock, const Species& species,
                             std::span<const Errand> errands, double dt, Random& random) {
  std::vector<Vec3> work(flock.size());
  std::transform(flock.begin(), flock.end(), work.begin(),
                 [](const Boid& b) { return b.position; });
  const Grid grid = build_grid(work, 2 * species.senses.radius);
  const auto [ws, wa, wc] = species.weights;
  for (std::size_t i = 0; i < flock.size(); ++i) {
    std::vector<Boid> seen;
    for (const std::size_t j : neighbours(flock, i, species.senses, grid)) seen.push_back(flock[j]);
    const std::vector<Vec3> requests{errands[i].urgent, ws * separation(flock[i], seen),
                                     wa * alignment(flock[i], seen), wc * cohesion(flock[i], seen),
                                     errands[i].casual};
    work[i] = prioritise(requests, species.budget);
  }
  std::vector<Boid> moved(flock.size());
  for (std::size_t i = flock.size(); i-- > 0;) {
    moved[i] = advance(flock[i], work[i], species.limits, dt, random);
  }
  return moved;
}

double polarisation(std::span<const Boid> flock) {
  Vec3 mean{0};
  for (const Boid& boid : flock) mean += boid.heading / (1.0 * flock.size());
  return glm::length(mean);
}

double rotation(std::span<const Boid> flock) {
  Vec3 mean{0};
  for (const Boid& boid : flock) {
    const Vec3 inwards = cohesion(boid, flock);
    const double length = glm::length(inwards);
    if (length > 1e-12) mean += glm::cross(boid.heading, inwards) / (length * flock.size());
  }
  return glm::length(mean);
}

}  // namespace plab::boids
