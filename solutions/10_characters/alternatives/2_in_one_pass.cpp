// Sums about the first member in one pass, and then moves to the centres.
#include "characters.hpp"

namespace plab::characters {

Mat3 own_moment(const Particle& particle) {
  Mat3 sum{0};
  for (int k = 0; k < 3; ++k) {
    const Vec3 axis = Mat3{particle.radii[k]}[k];
    sum += glm::outerProduct(particle.orientation * axis, particle.rest.orientation * axis);
  }
  return 0.2 * particle.mass * sum;
}

Moments moments_of(std::span<const Particle> particles, std::span<const std::size_t> members) {
  const Particle& first = particles[members[0]];
  double mass = 0;
  Vec3 now{0}, rest{0};
  Mat3 a{0};
  for (const std::size_t i : members) {
    const Particle& p = particles[i];
    const Vec3 x = p.position - first.position, x0 = p.rest.position - first.rest.position;
    mass += p.mass;
    now += p.mass * x;
    rest += p.mass * x0;
    a += p.mass * glm::outerProduct(x, x0) + own_moment(p);
  }
  return {first.rest.position + rest / mass, first.position + now / mass,
          a - glm::outerProduct(now, rest) / mass};
}

Match best_match(std::span<const Particle> particles, std::span<const std::size_t> members) {
  const auto [rest_centre, centre, matrix] = moments_of(particles, members);
  return {rest_centre, centre, -nearest_rotation(matrix)};
}

Pose goal_of(const Pose& rest, const Match& match) {
  const Mat3 r = glm::mat3_cast(match.turn);
  return {r * rest.position + (match.centre - r * match.rest_centre),
          glm::normalize(match.turn * rest.orientation)};
}

}  // namespace plab::characters
