#include "geometry/mesh.hpp"

#include <algorithm>
#include <map>

namespace plab {

Bounds bounds(const Mesh& mesh) {
  Bounds box{mesh.positions.at(0), mesh.positions.at(0)};
  for (const Vec3& p : mesh.positions) box = {glm::min(box.low, p), glm::max(box.high, p)};
  return box;
}

std::vector<Vec3> vertex_normals(const Mesh& mesh) {
  std::vector<Vec3> normals(mesh.positions.size());
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    const auto [a, b, c] = mesh.triangle(face);
    for (const std::uint32_t corner : mesh.faces[face]) normals[corner] += glm::cross(b - a, c - a);
  }
  for (Vec3& normal : normals) {
    normal = glm::length(normal) > 0 ? glm::normalize(normal) : Vec3{0, 1, 0};
  }
  return normals;
}

Mesh stood_on_ground(Mesh mesh, double size) {
  const auto [low, high] = bounds(mesh);
  const Vec3 extent = high - low;
  const Vec3 foot{low.x + extent.x / 2, low.y, low.z + extent.z / 2};
  const double longest = std::max({extent.x, extent.y, extent.z});
  for (Vec3& p : mesh.positions) p = (p - foot) * (longest > 0 ? size / longest : 1);
  return mesh;
}

Mesh normalised(Mesh mesh, double size) {
  constexpr double steps = 1 << 20;
  mesh = stood_on_ground(std::move(mesh), steps);
  for (Vec3& p : mesh.positions) p = glm::round(p) * (size / steps);
  return mesh;
}

std::size_t count_open_edges(const Mesh& mesh) {
  std::map<std::array<double, 3>, std::uint32_t> places;
  std::vector<std::uint32_t> place_of;
  place_of.reserve(mesh.positions.size());
  for (const Vec3& p : mesh.positions) {
    place_of.push_back(places.try_emplace({p.x, p.y, p.z}, places.size()).first->second);
  }
  std::vector<std::uint64_t> edges;
  for (const auto& face : mesh.faces) {
    for (int i = 0; i < 3; ++i) {
      const auto [low, high] = std::minmax(place_of[face[i]], place_of[face[(i + 1) % 3]]);
      if (low != high) edges.push_back(std::uint64_t{low} << 32U | high);
    }
  }
  std::sort(edges.begin(), edges.end());
  std::size_t open = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (i + 1 < edges.size() && edges[i] == edges[i + 1]) {
      ++i;
    } else {
      ++open;
    }
  }
  return open;
}

}  // namespace plab
