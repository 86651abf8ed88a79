// From a shape to a lattice (stage 1), and from a lattice to a rigid body (stage 5).
#pragma once

#include "bodies.hpp"
#include "scene/answers.hpp"

namespace plab::bodies {

inline constexpr double density = 1000;  // kg/m³

/// Returns the lattice, or throws if its parts do not fit together.
inline Lattice checked_lattice(Lattice lattice) {
  if (lattice.masses.size() != lattice.nodes.size()) {
    reject(make_lattice,
           fmt::format("{} masses for {} nodes", lattice.masses.size(), lattice.nodes.size()));
  }
  for (const Cell& cell : lattice.cells) {
    for (const std::size_t node : cell.corners)
      check_index(node, lattice.nodes.size(), make_lattice);
  }
  return lattice;
}

inline Lattice fill_lattice(const Grid& grid, const Inside& inside) {
  return checked_lattice(make_lattice(grid, solid_cells(grid, inside, {}), density));
}

inline State at_rest(const Lattice& lattice) {
  State state;
  for (const Vec3& node : lattice.nodes) state.push_back({node, Vec3{0}});
  return state;
}

/// The body that a lattice makes when it freezes at rest.
inline RigidBody frozen_at_rest(const Lattice& lattice) {
  return frozen(at_rest(lattice), lattice.masses);
}

}  // namespace plab::bodies
