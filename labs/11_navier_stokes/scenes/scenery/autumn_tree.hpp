// A tree, its leaves, and the lawn under it.
#pragma once

#include "geometry/sdf.hpp"
#include "scene/props.hpp"
#include "scenery/noise.hpp"
#include "scenery/terrain.hpp"

namespace plab::navier_stokes {

inline double tree_distance(Vec3 p) {
  using namespace sdf;
  double crown = ellipsoid(p, {0, 4, 0}, {1.05, 0.95, 1.05});
  for (int n = 0; n < 5; ++n) {
    const Vec3 lobe{0.8 * std::cos(1.26 * n), 3.2 + 0.15 * (n % 3), 0.8 * std::sin(1.26 * n)};
    crown = smooth_union(crown, ellipsoid(p, lobe, Vec3{0.7}), 0.1);
  }
  return smooth_union(crown, round_cone(p, {0, 0.1, 0}, {0, 3, 0}, 0.3, 0.17), 0.3);
}

inline Color leaf_color(std::size_t n) {
  const std::array codes{0xe03c18U, 0xf58a1cU, 0xffc828U, 0xf0601cU, 0xc02818U, 0xffa820U};
  return rgb(codes[n % codes.size()]);
}

inline Turn leaf_orientation(std::size_t n, double angle) {
  return Turn{glm::angleAxis(2.4 * n, Vec3{0, 1, 0}) * glm::angleAxis(angle, Vec3{0.6, 0, 0.8})};
}

inline Mesh leaf_mesh() {
  return {{{0, 0, -1},
           {0.6, 0.2, -0.4},
           {0.5, 0.2, 0.3},
           {0, 0, 1.1},
           {-0.5, 0.2, 0.3},
           {-0.6, 0.2, -0.4}},
          {{0, 2, 1}, {0, 3, 2}, {0, 4, 3}, {0, 5, 4}}};
}

inline Surface lawn() {
  return terrain(
      200, [](Vec3) { return 0; },
      [](Vec3 p) { return blend(rgb(0x4f8a3c), rgb(0x7aa648), 0.5 + 0.5 * sine_noise(0.2 * p)); });
}

}  // namespace plab::navier_stokes
