// The tank and the post of the dam break.
#pragma once

#include "scene/props.hpp"

namespace plab::navier_stokes {

/// Draws the twelve edges of the tank as bars.
inline void draw_tank(DrawList& list, const Bounds& tank) {
  const Vec3 size = tank.high - tank.low;
  MeshBatch frame{unit_cube(), {rgb(0xc8d0dc)}};
  for (int a = 0; a < 3; ++a) {
    for (int corner = 0; corner < 4; ++corner) {
      Vec3 share{0.5}, sides{0.025};
      share[(a + 1) % 3] = corner % 2;
      share[(a + 2) % 3] = corner < 2 ? 0 : 1;
      sides[a] += size[a];
      frame.copies.push_back({tank.low + share * size, {1, 0, 0, 0}, sides});
    }
  }
  list.mesh_batches.push_back(frame);
}

inline Mesh post_mesh() {
  return lathe_mesh(
      {{0, 0}, {0.2, 0}, {0.2, 0}, {0.13, 0.8}, {0.13, 0.8}, {0.19, 0.82}, {0.19, 0.88}, {0, 1}},
      32);
}

}  // namespace plab::navier_stokes
