/// \file
/// The pairs of particles that may touch in a frame, as lab 10's Solver finds them.
#pragma once

#include "10_characters/scenes/simulation/solver.hpp"
#include "grain.hpp"

namespace plab::tuned {

/// Particles that follow each other lie near each other, so eight of them make a small box. Boxes
/// are tried against eight boxes at once, and then particles against eight particles. That gives
/// the pairs in the order in which they are wanted, with no sort.
struct PairFinder {
  explicit PairFinder(const characters::Solver& solver);

  void find(std::span<const Grain> grains);

  struct Pair {
    std::uint32_t a, b;
  };
  std::vector<Pair> pairs;

  static constexpr std::size_t run = 8;
  /// Each list is padded to a whole number of runs, with items of no kind.
  struct Items {
    explicit Items(std::size_t count);
    std::array<std::vector<float>, 3> centres, sizes;  ///< A ball uses only the first size.
    std::vector<std::int32_t> kinds, meets;
  };
  Items balls, boxes;
  std::vector<Four> rest_positions;
  std::vector<std::uint32_t> near_boxes;
};

}  // namespace plab::tuned
