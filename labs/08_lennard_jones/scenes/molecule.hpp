// A cluster as balls and sticks.
#pragma once

#include "scenery.hpp"

namespace plab::lennard_jones {

/// Where a cluster is shown, and how large.
struct Stand {
  Vec3 place{0};
  double scale = 1;
};

/// Adds the atoms to `shown`, coloured by how many they touch, and their bonds to `sticks`.
inline void show_cluster(const State& atoms, const Stand& stand, std::vector<Tracked>& shown,
                         std::vector<Line>& sticks) {
  const Vec3 centre = centre_of(atoms);
  const auto place = [&](std::size_t i) {
    return stand.place + stand.scale * (atoms[i].position - centre);
  };
  for (std::size_t a = 0; a < atoms.size(); ++a) {
    double touched = 0;
    for (std::size_t b = 0; b < atoms.size(); ++b) {
      if (a == b || glm::distance(atoms[a].position, atoms[b].position) > bond_length) continue;
      ++touched;
      if (a < b) sticks.push_back({place(a), place(b), rgb(0xdce6f2), 4});
    }
    shown.push_back({static_cast<std::uint32_t>(shown.size()), place(a), 0.3 * stand.scale,
                     map_color(ColorMap::heat, 0.3 + 0.7 * touched / 12), atoms[a].velocity});
  }
}

inline void draw_clusters(DrawList& list, const std::vector<Tracked>& shown,
                          const std::vector<Line>& sticks) {
  list.backdrop = Backdrop::space;
  list.sun = glm::normalize(glm::vec3{-0.3, 0.55, 0.8});
  list.sphere_shadows = false;
  list.lines = sticks;
  for (const Tracked& atom : shown) list.sphere(atom.position, atom.radius, atom.color, 0.2);
}

}  // namespace plab::lennard_jones
