// Finds the pairs by a sweep along x, with no grid, and so lists them in another order.
#include <numeric>

#include "characters.hpp"

namespace plab::characters {

std::vector<Cover> covering_pairs(std::span<const Particle> particles, std::span<const int> layers,
                                  double margin) {
  const auto start = [&](std::size_t i) {
    return particles[i].position.x - envelope(particles[i]);
  };
  std::vector<std::size_t> order(particles.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return start(a) < start(b); });
  std::vector<Cover> pairs;
  for (auto a = order.begin(); a != order.end(); ++a) {
    const Particle& p = particles[*a];
    const double reach = envelope(p) + margin;
    for (auto b = a + 1; b != order.end() && start(*b) < p.position.x + reach; ++b) {
      const Particle& q = particles[*b];
      if (layers[*a] == layers[*b] || glm::distance(p.position, q.position) >= reach + envelope(q))
        continue;
      pairs.push_back(layers[*a] < layers[*b] ? Cover{*a, *b} : Cover{*b, *a});
    }
  }
  std::sort(pairs.begin(), pairs.end(),
            [&](Cover a, Cover b) { return layers[a.outer] < layers[b.outer]; });
  return pairs;
}

double sunk_depth(const Particle& inner, const Particle& outer) {
  const Vec3 own = (outer.position - inner.position) * inner.orientation;
  return std::max(0.0, std::min(inner.radii.z + outer.radii.z - own.z,
                                envelope(inner) + envelope(outer) - glm::length(own)));
}

void lift_layers(std::span<Particle> particles, std::span<const Cover> pairs) {
  for (const auto& [i, o] : pairs) {
    const double depth = particles[o].driven ? 0 : sunk_depth(particles[i], particles[o]);
    if (depth <= 0) continue;
    const Vec3 normal = glm::mat3_cast(particles[i].orientation)[2];
    const double lag =
        glm::dot(normal, particles[i].velocity) - glm::dot(normal, particles[o].velocity);
    particles[o].position += depth * normal;
    if (lag > 0) particles[o].velocity += lag * normal;
  }
}

}  // namespace plab::characters
