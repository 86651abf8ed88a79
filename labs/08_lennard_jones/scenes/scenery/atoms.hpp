// How the lab's scenes show their atoms. A length of σ is drawn as 1 m.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "scene/props.hpp"
#include "scenery/diagram.hpp"

namespace plab::lennard_jones {

inline constexpr double atom_radius = 0.54;
inline const Color board_color = rgb(0x223050);

inline void draw_slab(DrawList& list, Vec3 low, Vec3 high, Color color, float glow = 0) {
  const glm::dmat4 placed = glm::translate(glm::dmat4{1}, (low + high) / 2.0);
  list.surfaces.push_back(
      {unit_cube(), {.color = color, .gloss = 0, .glow = glow}, glm::scale(placed, high - low)});
}

/// A dark board behind atoms that move in the xy plane, lit from the front.
inline void draw_board(DrawList& list, Vec2 low, Vec2 high) {
  light_from_front(list);
  draw_slab(list, {low, -1}, {high, -0.6}, board_color, 1);
}

/// A plate under a day sky, whose top is at y = 0.
inline void draw_plate(DrawList& list, Vec2 low, Vec2 high, Color color) {
  list.backdrop = Backdrop::day;
  list.sun = glm::normalize(glm::vec3{-0.3, 0.75, 0.6});
  list.haze = 260;
  draw_slab(list, {-2000, -2, -2000}, {2000, -0.8, 2000}, rgb(0x3d4f6e));
  draw_slab(list, {low.x, -0.8, low.y}, {high.x, 0, high.y}, color);
}

/// The colour of an atom that is cold at 0 and hot at 1.
inline Color glow_color(double share) {
  return map_color(ColorMap::heat, 0.3 + 0.7 * share);
}

/// A colour that fades to grey where there is no hexagonal order.
inline Color ordered_color(Color hue, Vec2 psi) {
  return blend(rgb(0x8892ac), hue, glm::smoothstep(0.45, 0.9, glm::length(psi)));
}

inline Plot distribution_plot(const std::vector<Vec2>& curve) {
  return {"Radial distribution", {"r (σ)"}, {"g(r)"}, {{"", palette(2), curve}}};
}

}  // namespace plab::lennard_jones
