// The fountain's stone spouts: a large one in the middle, and a ring of small ones.
#pragma once

#include "geometry/models.hpp"
#include "scene/draw_list.hpp"

namespace plab::bouncing {

inline constexpr int ring_spouts = 14;
inline constexpr double ring_radius = 2.1;  // m
inline constexpr float ring_scale =
    0.4F;  // The size of a spout in the ring, relative to the middle one.
inline constexpr double spout_height = 0.5;  // m

inline Vec3 on_circle(double angle, double radius, double y) {
  return {radius * std::cos(angle), y, radius * std::sin(angle)};
}

inline Mesh spout_mesh() {
  const double top = spout_height;
  const std::vector<Vec2> profile{{0.34, 0},   {0.34, 0.06}, {0.34, 0.06}, {0.2, 0.1},
                                  {0.11, 0.2}, {0.09, 0.34}, {0.13, 0.46}, {0.17, top},
                                  {0.17, top}, {0, top}};
  return lathe_mesh(profile, 24);
}

inline void draw_spouts(DrawList& list) {
  static const auto spout = std::make_shared<const Mesh>(spout_mesh());
  const Color stone = rgb(0xe8e2d4);
  list.models.push_back({spout, stone});
  for (int i = 0; i < ring_spouts; ++i) {
    glm::mat4 small{ring_scale};
    small[3] = glm::vec4{on_circle(2 * pi * i / ring_spouts, ring_radius, 0), 1};
    list.models.push_back({spout, stone, small});
  }
}

}  // namespace plab::bouncing
