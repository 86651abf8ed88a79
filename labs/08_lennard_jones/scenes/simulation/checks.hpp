// Checks that the lists which your functions return have the right sizes and indices.
#pragma once

#include "../../lennard_jones.hpp"
#include "scene/answers.hpp"

namespace plab::lennard_jones {

inline std::vector<Pair> checked_pairs(std::span<const Vec3> positions, const Box& box,
                                       double radius) {
  return with_ends_below(positions.size(), near_pairs, near_pairs(positions, box, radius));
}

inline PairSums checked_sums(const World& world, std::span<const Vec3> positions,
                             std::span<const Pair> pairs) {
  PairSums sums = pair_sums(world.cut, world.box, positions, pairs);
  sums.forces = of_size(positions.size(), pair_sums, std::move(sums.forces));
  return sums;
}

inline Sample checked_sample(std::size_t count, ResultSource source, Sample sample) {
  sample.state = of_size(count, source, std::move(sample.state));
  sample.forces = of_size(count, source, std::move(sample.forces));
  sample.sums.forces = of_size(count, source, std::move(sample.sums.forces));
  sample.pairs = with_ends_below(count, source, std::move(sample.pairs));
  return sample;
}

}  // namespace plab::lennard_jones
