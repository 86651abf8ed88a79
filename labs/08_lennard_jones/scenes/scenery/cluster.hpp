// A cluster as balls and sticks.
#pragma once

#include "../simulation/measurements.hpp"
#include "scenery/centre.hpp"
#include "scenery/diagram.hpp"

namespace plab::lennard_jones {

/// Where a cluster is shown, and how large.
struct ClusterPlacement {
  Vec3 place{0};
  double scale = 1;
};

/// Adds the atoms to `shown`, coloured by how many they touch, and their bonds to `bonds`.
inline void show_cluster(const State& atoms, const ClusterPlacement& placement,
                         std::vector<Tracked>& shown, std::vector<Line>& bonds) {
  const Vec3 centre = centre_of(atoms);
  const auto place = [&](std::size_t i) {
    return placement.place + placement.scale * (atoms[i].position - centre);
  };
  for (std::size_t a = 0; a < atoms.size(); ++a) {
    double touched = 0;
    for (std::size_t b = 0; b < atoms.size(); ++b) {
      if (a == b || glm::distance(atoms[a].position, atoms[b].position) > bond_length) continue;
      ++touched;
      if (a < b) bonds.push_back({place(a), place(b), rgb(0xdce6f2), 4});
    }
    shown.push_back({static_cast<std::uint32_t>(shown.size()), place(a), 0.3 * placement.scale,
                     map_color(ColorMap::heat, 0.3 + 0.7 * touched / 12), atoms[a].velocity});
  }
}

inline void draw_clusters(DrawList& list, const std::vector<Tracked>& shown,
                          const std::vector<Line>& bonds) {
  light_from_front(list);
  list.lines = bonds;
  for (const Tracked& atom : shown) list.sphere(atom.position, atom.radius, atom.color, 0.2);
}

}  // namespace plab::lennard_jones
