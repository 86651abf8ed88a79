// Carves a mesh from a distance function.
#pragma once

#include <map>

#include "shapes.hpp"

namespace plab::bodies {

/// The surface of a shape that lies within `box`, by surface nets (Gibson 1998). Each edge of a
/// grid that crosses the surface gives a quad, with a vertex in each of the four cells round it.
inline Mesh carve(const Shape& shape, const Bounds& box, double step) {
  const Vec3 origin = box.low - 1.37 * step;
  const Index size = Index{(box.high - origin) / step} + 2;
  Mesh mesh;
  std::map<std::array<int, 3>, std::uint32_t> vertex_in;
  const auto vertex = [&](Index cell) {
    const auto [entry, is_new] =
        vertex_in.try_emplace({cell.x, cell.y, cell.z}, mesh.positions.size());
    if (!is_new) return entry->second;
    Vec3 p = origin + step * (Vec3{cell} + 0.5);
    for (int n = 0; n < 4; ++n) {  // Newton's method takes it to the surface.
      Vec3 slope;
      for (int i = 0; i < 3; ++i) {
        slope[i] = (shape(p + 1e-4 * Mat3{1}[i]) - shape(p - 1e-4 * Mat3{1}[i])) / 2e-4;
      }
      p -= shape(p) * slope / std::max(glm::dot(slope, slope), 0.1);
    }
    mesh.positions.push_back(p);
    return entry->second;
  };
  for (int n = 0; n < size.x * size.y * size.z; ++n) {
    const Index at{n % size.x, n / size.x % size.y, n / size.x / size.y};
    const double here = shape(origin + step * Vec3{at});
    if (std::abs(here) > 2 * step) continue;
    for (int axis = 0; axis < 3; ++axis) {
      if ((here < 0) == (shape(origin + step * Vec3{at + corner_offset(1 << axis)}) < 0)) continue;
      Index u = corner_offset(1 << (axis + 1) % 3);
      Index v = corner_offset(1 << (axis + 2) % 3);
      if (here >= 0) std::swap(u, v);
      const std::array quad{vertex(at - u - v), vertex(at - v), vertex(at), vertex(at - u)};
      mesh.faces.push_back({quad[0], quad[1], quad[2]});
      mesh.faces.push_back({quad[0], quad[2], quad[3]});
    }
  }
  return mesh;
}

inline void append(Mesh& mesh, const Mesh& part) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
  for (const auto& [a, b, c] : part.faces) mesh.faces.push_back({first + a, first + b, first + c});
}

inline Mesh bead(Vec3 centre, double radius) {
  return carve([&](Vec3 p) { return glm::distance(p, centre) - radius; },
               {centre - radius, centre + radius}, radius / 2.5);
}

inline Mesh rabbit_face() {
  Mesh face = bead({0, 0.785, 0.375}, 0.027);
  for (const double x : {-0.125, 0.125}) append(face, bead({x, 0.87, 0.31}, 0.038));
  return face;
}

}  // namespace plab::bodies
