// What the scenes measure of their atoms, with your stages 2, 6 and 8.
#pragma once

#include "atom_system.hpp"

namespace plab::lennard_jones {

/// Between a crystal's first neighbours and its second.
inline constexpr double bond_length = 1.4;

inline double temperature_of(const AtomSystem& system) {
  if (!system.written.bath) return 0;
  return temperature(system.sample.state, system.world.mass, system.dimensions);
}

inline double energy_per_atom(const AtomSystem& system) {
  return system.sample.sums.energy / system.size();
}

inline double speed_of(const AtomSystem& system, std::size_t atom) {
  return glm::length(system.sample.state[atom].velocity);
}

/// The image of an atom that is in the box.
inline Vec3 position_in_box(const AtomSystem& system, std::size_t atom) {
  const Vec3 position = system.sample.state.at(atom).position;
  return system.written.images ? wrapped(system.world.box, position) : position;
}

inline Vec3 separation_of(const AtomSystem& system, const Pair& pair) {
  const State& atoms = system.sample.state;
  return nearest_image(system.world.box, atoms[pair.b].position - atoms[pair.a].position);
}

/// The listed pairs that touch.
inline std::vector<Pair> bonds_of(const AtomSystem& system) {
  std::vector<Pair> touching;
  for (const Pair& pair : system.sample.pairs) {
    if (glm::length(separation_of(system, pair)) < bond_length) touching.push_back(pair);
  }
  return touching;
}

/// The sum of the walls' forces on an atom at this position.
inline Vec3 walls_force(const World& world, Vec3 position) {
  Vec3 sum{0};
  for (const Plane& wall : world.walls) sum += wall_force(wall, world.wall_stiffness, position);
  return sum;
}

/// Moves `curve` by a `share` of the way to the present g(r), which smooths it.
inline void update_distribution(const AtomSystem& system, std::vector<Vec2>& curve, double range,
                                double density, double share) {
  if (!system.written.order) return;
  const Shells shells{range / 80, 80, system.dimensions};
  const std::vector<double> g =
      of_size(shells.count, radial_distribution,
              radial_distribution(system.positions(), system.world.box, shells, density));
  if (curve.empty()) share = 1;
  curve.resize(g.size());
  for (std::size_t k = 0; k < g.size(); ++k) {
    curve[k] = {(k + 0.5) * shells.width, glm::mix(curve[k].y, g[k], share)};
  }
}

}  // namespace plab::lennard_jones
