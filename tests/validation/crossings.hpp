// Whether one surface has got through another, from their drawn triangles alone.
#pragma once

#include "scene/surfaces.hpp"

namespace plab {

inline Mesh as_drawn(const Surface& surface) {
  return {{surface.positions.begin(), surface.positions.end()}, surface.mesh->faces};
}

/// The segment's ends are on opposite sides, and it passes each edge on the same hand.
inline bool pierces(Vec3 p, Vec3 q, const Triangle& triangle) {
  const auto side = [](Vec3 o, Vec3 a, Vec3 b, Vec3 c) {
    return glm::dot(a - o, glm::cross(b - o, c - o)) > 0;
  };
  const auto [a, b, c] = triangle;
  return side(p, a, b, c) != side(q, a, b, c) && side(p, q, a, b) == side(p, q, b, c) &&
         side(p, q, b, c) == side(p, q, c, a);
}

/// The number of pairs of triangles, one of each mesh, that cut each other.
inline int crossings(const Mesh& one, const Mesh& other) {
  const auto box_of = [](const Triangle& t) {
    return Bounds{glm::min(t.a, glm::min(t.b, t.c)), glm::max(t.a, glm::max(t.b, t.c))};
  };
  const auto enters = [](const Triangle& s, const Triangle& t) {
    return pierces(s.a, s.b, t) || pierces(s.b, s.c, t) || pierces(s.c, s.a, t);
  };
  std::vector<Bounds> boxes;
  for (std::size_t j = 0; j < other.faces.size(); ++j) boxes.push_back(box_of(other.triangle(j)));
  int count = 0;
  for (std::size_t i = 0; i < one.faces.size(); ++i) {
    const Triangle s = one.triangle(i);
    const auto [low, high] = box_of(s);
    for (std::size_t j = 0; j < boxes.size(); ++j) {
      const Bounds& b = boxes[j];
      if (b.low.y > high.y || b.high.y < low.y || b.low.x > high.x || b.high.x < low.x ||
          b.low.z > high.z || b.high.z < low.z)
        continue;
      if (enters(s, other.triangle(j)) || enters(other.triangle(j), s)) ++count;
    }
  }
  return count;
}

}  // namespace plab
