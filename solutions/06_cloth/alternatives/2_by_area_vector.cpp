// Never makes a unit normal, and takes the corners the other way round.
#include "cloth.hpp"

namespace plab::cloth {

Vec3 wind_force(const Wind& wind, const Particle& a, const Particle& b, const Particle& c) {
  const Vec3 s = 0.5 * glm::cross(a.position - c.position, a.position - b.position);
  if (s == Vec3{0}) return s;
  Vec3 w{0};
  for (const Particle& corner : {a, b, c}) w += (wind.velocity - corner.velocity) / 3.0;
  const double flow = wind.density * glm::dot(w, s);
  return wind.coefficient * flow * glm::length(w) / (2 * glm::length(s)) * s;
}

std::vector<Vec3> wind_forces(const Wind& wind, std::span<const Face> faces, const State& state) {
  std::vector<Vec3> forces(state.size());
  for (const auto& [a, b, c] : faces) {
    for (const std::uint32_t n : {a, b, c})
      forces[n] += wind_force(wind, state[a], state[b], state[c]);
  }
  for (Vec3& force : forces) force /= 3;
  return forces;
}

}  // namespace plab::cloth
