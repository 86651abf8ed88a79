// Visits each pair from both ends, and each time adds to one surfel alone.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

namespace {

template <class Visit>
void from_both_ends(std::span<const Surfel> surfels, std::span<const Pair> pairs,
                    const Visit& visit) {
  for (const Pair& pair : pairs) {
    const Surfel &a = surfels[pair.a], &b = surfels[pair.b];
    const Couple couple{b.position - a.position, normal_of(a), normal_of(b)};
    visit(pair.a, couple);
    visit(pair.b, swapped(couple));
  }
}

}  // namespace

std::vector<double> energy_shares(const Substance& substance, std::span<const Surfel> surfels,
                                  std::span<const Pair> pairs) {
  std::vector<double> shares(surfels.size());
  from_both_ends(surfels, pairs, [&](std::size_t i, const Couple& couple) {
    shares[i] += 0.5 * alignment_energy(couple, substance.alignment);
    shares[i] += 0.5 * lennard_jones::cut_energy(substance.bond, glm::length(couple.r));
  });
  return shares;
}

std::vector<Load> surface_loads(const Substance& substance, std::span<const Surfel> surfels,
                                std::span<const Pair> pairs) {
  std::vector<Load> loads(surfels.size());
  from_both_ends(surfels, pairs, [&](std::size_t i, const Couple& couple) {
    const CoupleLoad load = alignment_load(couple, substance.alignment);
    const double pull = lennard_jones::cut_slope(substance.bond, glm::length(couple.r));
    loads[i].force += load.force + pull * glm::normalize(couple.r);
    loads[i].torque += load.torque_i;
  });
  return loads;
}

}  // namespace plab::oriented_surfaces
