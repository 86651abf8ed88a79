#pragma once

#include "geometry/models.hpp"

namespace plab::emitters {

/// A vase whose neck has far smaller faces than its belly.
inline Mesh vase_mesh() {
  std::vector<Vec2> profile;
  for (int i = 0; i <= 40; ++i) {
    const double y = 2.6 * std::pow(i / 40.0, 0.7);
    profile.emplace_back(0.55 + 0.36 * std::sin(2.3 * y - 0.2), y);
  }
  return lathe_mesh(profile, 40);
}

}  // namespace plab::emitters
