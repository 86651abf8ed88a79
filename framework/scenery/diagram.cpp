#include "scenery/diagram.hpp"

namespace plab {

void draw_circle(DrawList& list, Vec3 centre, Vec3 u, Vec3 v, double radius, Color color,
                 double width) {
  constexpr int segments = 64;
  const auto point = [&](int i) {
    const double angle = 2 * pi * i / segments;
    return centre + radius * (std::cos(angle) * u + std::sin(angle) * v);
  };
  for (int i = 0; i < segments; ++i) list.line(point(i), point(i + 1), color, width);
}

void draw_box_edges(DrawList& list, const Bounds& box, Color color, double width) {
  // The three bits of a corner's number choose the low or high side along x, y and z.
  const auto corner = [&](int n) {
    return glm::mix(box.low, box.high, Vec3{n & 1, n >> 1 & 1, n >> 2});
  };
  for (int n = 0; n < 8; ++n) {
    for (const int bit : {1, 2, 4}) {
      if ((n & bit) == 0) list.line(corner(n), corner(n | bit), color, width);
    }
  }
}

void light_from_front(DrawList& list) {
  list.backdrop = Backdrop::space;
  list.sun = glm::normalize(glm::vec3{-0.35, 0.5, 0.8});
  list.sphere_shadows = false;
}

}  // namespace plab
