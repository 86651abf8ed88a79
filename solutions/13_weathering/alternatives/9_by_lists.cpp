// Lists of neighbours, and positions counted from a corner.
#include "weathering.hpp"

namespace plab::weathering {

Mesh worn(Mesh mesh, std::span<const double> depths) {
  std::vector<Vec3> moved = vertex_normals(mesh);
  for (std::size_t i = 0; i < moved.size(); ++i)
    moved[i] = mesh.positions[i] - moved[i] * depths[i];
  mesh.positions = moved;
  return mesh;
}

Mesh relaxed(Mesh mesh, std::span<const double> shares) {
  const std::vector<Vec3> old = mesh.positions;
  std::vector<std::vector<std::uint32_t>> neighbours(old.size());
  for (const auto& [a, b, c] : mesh.faces) {
    neighbours[a].insert(neighbours[a].end(), {b, c});
    neighbours[b].insert(neighbours[b].end(), {a, c});
    neighbours[c].insert(neighbours[c].end(), {a, b});
  }
  for (std::size_t i = 0; i < old.size(); ++i) {
    for (const std::uint32_t j : neighbours[i])
      mesh.positions[i] += (old[j] - old[i]) * (shares[i] / neighbours[i].size());
  }
  return mesh;
}

Surfel reseated(Surfel surfel, const Mesh& mesh) {
  const Triangle t = mesh.triangle(surfel.point.face);
  const Vec3 u = t.b - t.a, v = t.c - t.a, w = glm::cross(u, v);
  surfel.point.position = t.a + surfel.point.weights.y * u + surfel.point.weights.z * v;
  if (w != Vec3{0}) surfel.point.normal = w / glm::length(w);
  return surfel;
}

}  // namespace plab::weathering
