// Lattices for the tests of stages 1 to 4, made with none of your code.
#pragma once

#include "bodies.hpp"
#include "check/check.hpp"
#include "check/specimens.hpp"

namespace plab::bodies {

using namespace check;

inline constexpr int trials = 20;

inline std::string describe(const Grid& grid) {
  return fmt::format("a grid of {} cells of {} m from {} m", show(Vec3{grid.size}),
                     show(grid.spacing), show(grid.origin));
}

inline IsQuantity IsCell(Index expected) {
  return {"cell", "", Vec3{expected}};
}

inline Grid any_grid(Index size) {
  return {any_vector(3), any_number(0.2, 2), size};
}

/// Every cell of a grid. Nodes are numbered from the far corner, and each has a mass of 1 kg.
inline Lattice block(const Grid& grid) {
  const Index n = grid.size + 1;
  const int count = n.x * n.y * n.z;
  Lattice lattice{grid, {}, std::vector<double>(count, 1), {}};
  for (int i = count - 1; i >= 0; --i) {
    const Index at{i % n.x, i / n.x % n.y, i / n.x / n.y};
    lattice.nodes.push_back(grid.origin + grid.spacing * Vec3{at});
    if (glm::any(glm::equal(at, grid.size))) continue;
    Cell cell{at, {}};
    for (int c = 0; c < 8; ++c) {
      const Index d = corner_offset(c);
      cell.corners[c] = count - 1 - (i + d.x + n.x * (d.y + n.y * d.z));
    }
    lattice.cells.push_back(cell);
  }
  return lattice;
}

/// The nodes, moved to `map` × x + `shift`.
inline State mapped(const Lattice& lattice, const Mat3& map = Mat3{1}, Vec3 shift = Vec3{0}) {
  State state;
  for (const Vec3& node : lattice.nodes) state.push_back({map * node + shift, Vec3{0}});
  return state;
}

inline State crumpled(const Lattice& lattice) {
  State state = mapped(lattice);
  for (Particle& node : state) node.position += lattice.grid.spacing * any_vector(0.7);
  return state;
}

inline Mat3 any_matrix() {
  return {any_vector(2), any_vector(2), any_vector(2)};
}

/// The energy of the links' springs, in J.
inline double stored_energy(const std::vector<Link>& links, const State& state) {
  double energy = 0;
  for (const auto& [a, b, spring] : links) {
    const double length = glm::distance(state.at(a).position, state.at(b).position);
    energy += spring.stiffness * std::pow(length - spring.rest_length, 2) / 2;
  }
  return energy;
}

}  // namespace plab::bodies
