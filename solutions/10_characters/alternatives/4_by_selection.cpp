// Selects the nearest without sorting them, and carries points with matrices.
#include "characters.hpp"

namespace plab::characters {

std::vector<Weight> skin_weights(std::span<const Particle> particles, Vec3 vertex, std::size_t k) {
  std::vector<Weight> list;  // Each holds its distance at first.
  list.reserve(particles.size());
  for (std::size_t i = particles.size(); i-- > 0;)
    list.push_back({i, glm::length(particles[i].rest.position - vertex)});
  double limit = 0;
  if (k < list.size()) {
    std::nth_element(list.begin(), list.begin() + k, list.end(),
                     [](const Weight& a, const Weight& b) { return a.weight < b.weight; });
    limit = list[k].weight;
    list.resize(k);
    list.shrink_to_fit();
  } else {
    for (const Weight& w : list) limit = std::max(limit, 2 * w.weight);
  }
  double total = 0;
  for (Weight& w : list) total += w.weight = std::pow(limit - w.weight, 2);
  for (Weight& w : list) w.weight = total == 0 ? 1.0 / list.size() : w.weight / total;
  return list;
}

Vec3 carried_by(const Particle& particle, Vec3 rest_point) {
  const Vec3 own =
      (rest_point - particle.rest.position) * glm::mat3_cast(particle.rest.orientation);
  return glm::mat3_cast(particle.orientation) * own + particle.position;
}

Vec3 skinned(std::span<const Particle> particles, std::span<const Weight> weights,
             Vec3 rest_point) {
  Vec3 moved{0};
  for (const auto& [i, weight] : weights)
    moved += weight * (carried_by(particles[i], rest_point) - rest_point);
  return rest_point + moved;
}

}  // namespace plab::characters
