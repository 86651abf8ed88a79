/// \file
/// Atoms in clusters of eight, which one instruction takes at once (Páll and Hess 2013). Each atom
/// lists whole clusters, so forces need no gathering or scattering. It wastes some arithmetic on
/// atoms that are out of range, and that is much the cheaper.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace plab::tuned {

/// Positions, velocities or forces of eight atoms.
struct alignas(32) Cluster {
  std::array<float, 8> x{}, y{}, z{};

  glm::vec3 at(int lane) const { return {x[lane], y[lane], z[lane]}; }
  void set(int lane, glm::vec3 value) {
    x[lane] = value.x;
    y[lane] = value.y;
    z[lane] = value.z;
  }
};

/// The box is cut into rows along x, and each is one task. It pushes on its own atoms and those of
/// the next two rows, in a buffer of forces for each, so no two tasks write to one place.
inline constexpr int rows_reached = 3;

/// A cluster, times 4, plus how many rows ahead it is.
using Neighbour = std::uint32_t;

/// The neighbours that one image of one atom has.
struct Run {
  std::uint32_t atom;   ///< Its cluster, times 8, plus its lane.
  std::uint16_t count;  ///< They follow those of the run before.
  std::uint16_t image;  ///< Which of the 27 shifts is added to its position.
};

/// One side of a pair list: each pair of clusters' atoms is in it once.
struct RowList {
  std::vector<Run> runs;
  std::vector<Neighbour> neighbours;
};

struct PairForces {
  std::span<const Cluster> positions;
  std::span<Cluster> forces;  ///< rows_reached buffers, one after another.
  const std::array<glm::vec3, 27>& shifts;
  float cut_off;
};

/// Adds the forces of a row's list, and those within each of its clusters from `first` to `last`.
void add_pair_forces(const PairForces& work, const RowList& list, std::size_t first,
                     std::size_t last);

/// Writes those `candidates` that have an atom within `range` of `point`, and counts them.
std::size_t keep_near(std::span<const Cluster> positions, std::span<const Neighbour> candidates,
                      glm::vec3 point, float range, Neighbour* kept);

/// Adds `kick` times the force to each velocity, and `drift` times that to each position. With a
/// drift it clears the forces.
void kick_and_drift(std::span<Cluster> positions, std::span<Cluster> velocities, Cluster* forces,
                    std::size_t buffer_size, float kick, float drift);

}  // namespace plab::tuned
