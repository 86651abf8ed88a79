// The areas of faces and meshes.
#pragma once

#include "geometry/mesh.hpp"

namespace plab::weathering {

/// A face's normal, with a length of twice the face's area.
inline Vec3 area_vector(const Mesh& mesh, std::size_t face) {
  const auto [a, b, c] = mesh.triangle(face);
  return glm::cross(b - a, c - a);
}

inline double total_area(const Mesh& mesh) {
  double area = 0;
  for (std::size_t f = 0; f < mesh.faces.size(); ++f) area += glm::length(area_vector(mesh, f)) / 2;
  return area;
}

}  // namespace plab::weathering
