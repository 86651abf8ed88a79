// Shells by searching sorted distances, and ψ₆ as a sixth power, with no angle.
#include <complex>

#include "lennard_jones.hpp"

namespace plab::lennard_jones {

std::vector<double> radial_distribution(std::span<const Vec3> positions, const Box& box,
                                        const Shells& shells, double density) {
  std::vector<double> distances;
  for (const Pair& pair : near_pairs(positions, box, shells.width * shells.count)) {
    distances.push_back(glm::length(nearest_image(box, positions[pair.a] - positions[pair.b])));
  }
  std::sort(distances.begin(), distances.end());
  const auto below = [&](double k) {
    return std::lower_bound(distances.begin(), distances.end(), k * shells.width);
  };
  std::vector<double> g;
  while (g.size() < shells.count) {
    const double k = g.size();
    const double volume =
        shells.dimensions == 2 ? pi * (2 * k + 1) : 4 * pi * (k * k + k + 1.0 / 3);
    const double due = density * volume * power(shells.width, shells.dimensions);
    g.push_back(positions.empty() ? 0 : 2.0 * (below(k + 1) - below(k)) / positions.size() / due);
  }
  return g;
}

std::vector<Vec2> hexagonal_order(std::span<const Vec3> positions, const Box& box,
                                  std::span<const Pair> bonds) {
  std::vector<std::vector<std::size_t>> others(positions.size());
  for (const Pair& bond : bonds) {
    others[bond.a].push_back(bond.b);
    others[bond.b].push_back(bond.a);
  }
  std::vector<Vec2> psi(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    for (const std::size_t j : others[i]) {
      const Vec2 way = glm::normalize(Vec2{nearest_image(box, positions[j] - positions[i])});
      const std::complex<double> z{way.x, way.y}, cube = z * z * z, sixth = cube * cube;
      psi[i] += Vec2{sixth.real(), sixth.imag()} / static_cast<double>(others[i].size());
    }
  }
  return psi;
}

Order mean_order(std::span<const Vec2> psi) {
  Vec3 mean{0};
  for (const Vec2& one : psi) mean += Vec3{one, glm::length(one)} / static_cast<double>(psi.size());
  return {mean.z, std::hypot(mean.x, mean.y)};
}

}  // namespace plab::lennard_jones
