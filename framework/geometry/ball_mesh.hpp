#pragma once

#include "geometry/models.hpp"

namespace plab {

/// A sphere of radius 1 round the origin, with so many bands from pole to pole.
inline Mesh ball_mesh(int rings) {
  std::vector<Vec2> profile;
  for (int i = 0; i <= rings; ++i) {
    profile.emplace_back(i % rings == 0 ? 0 : std::sin(pi * i / rings), -std::cos(pi * i / rings));
  }
  return lathe_mesh(profile, 2 * rings);
}

}  // namespace plab
