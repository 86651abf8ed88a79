// Stage 13.9, erosion. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Mesh worn(Mesh mesh, std::span<const double> depths) {
  // BEGIN SOLUTION
  const std::vector<Vec3> normals = vertex_normals(mesh);
  for (std::size_t i = 0; i < normals.size(); ++i) mesh.positions[i] -= depths[i] * normals[i];
  return mesh;
  // END SOLUTION
}

Mesh relaxed(Mesh mesh, std::span<const double> shares) {
  // BEGIN SOLUTION
  std::vector<Vec3> sums(mesh.positions.size());
  std::vector<double> counts(mesh.positions.size());
  for (const auto& face : mesh.faces) {
    for (int k = 0; k < 3; ++k) {
      sums[face[k]] += mesh.positions[face[(k + 1) % 3]] + mesh.positions[face[(k + 2) % 3]];
      counts[face[k]] += 2;
    }
  }
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (counts[i] == 0) continue;
    mesh.positions[i] += shares[i] * (sums[i] / counts[i] - mesh.positions[i]);
  }
  return mesh;
  // END SOLUTION
}

Surfel reseated(Surfel surfel, const Mesh& mesh) {
  // BEGIN SOLUTION
  emitters::SurfacePoint& point = surfel.point;
  const auto [a, b, c] = mesh.triangle(point.face);
  point.position = point.weights.x * a + point.weights.y * b + point.weights.z * c;
  const Vec3 across = glm::cross(b - a, c - a);
  if (glm::length(across) > 0) point.normal = glm::normalize(across);
  return surfel;
  // END SOLUTION
}

}  // namespace plab::weathering
