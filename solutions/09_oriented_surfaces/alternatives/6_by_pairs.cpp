// Finds the circle by barycentric weights, the faces from lab 08's pairs, and the edges by sorting.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

std::optional<Vec3> resting_ball(Vec3 a, Vec3 b, Vec3 c, double radius) {
  const Vec3 up = glm::cross(b - a, c - b);
  if (glm::length(up) < 1e-12) return {};
  const auto share = [](Vec3 p, Vec3 q, Vec3 r) {
    return glm::dot(q - r, q - r) * glm::dot(q - p, r - p);
  };
  const Vec3 centre =
      a + (share(b, c, a) * (b - a) + share(c, a, b) * (c - a)) / (2 * glm::dot(up, up));
  const double circle = glm::distance(centre, a);
  if (circle > radius) return {};
  return centre + std::sqrt((radius - circle) * (radius + circle)) * glm::normalize(up);
}

std::vector<Face> triangulate(std::span<const Surfel> surfels, double radius) {
  const std::vector<Vec3> x = positions_of(surfels);
  const std::vector<Pair> pairs = lennard_jones::near_pairs(x, {}, 2 * radius);
  std::vector<std::vector<std::size_t>> near(x.size());
  for (const auto& [a, b] : pairs) {
    near[a].push_back(b);
    near[b].push_back(a);
  }
  std::vector<Face> faces;
  for (const auto& [a, b] : pairs) {
    for (const std::size_t c : near[b]) {
      if (c <= b) continue;
      const Vec3 front = normal_of(surfels[a]) + normal_of(surfels[b]) + normal_of(surfels[c]);
      const double side = glm::dot(glm::cross(x[b] - x[a], x[c] - x[a]), front);
      const Face face = side > 0 ? Face{c, a, b} : Face{c, b, a};
      const auto ball = resting_ball(x[face[0]], x[face[1]], x[face[2]], radius);
      if (!ball || side == 0) continue;
      bool is_empty = true;
      for (const std::size_t k : near[b]) {
        if (k != a && k != c && glm::distance(x[k], *ball) < radius) is_empty = false;
      }
      if (is_empty) faces.push_back(face);
    }
  }
  return faces;
}

Census census_of(std::span<const Face> faces) {
  std::vector<std::size_t> corners;
  std::vector<std::array<std::size_t, 2>> edges;
  for (Face face : faces) {
    std::sort(face.begin(), face.end());
    corners.insert(corners.end(), face.begin(), face.end());
    edges.push_back({face[0], face[1]});
    edges.push_back({face[0], face[2]});
    edges.push_back({face[1], face[2]});
  }
  std::sort(corners.begin(), corners.end());
  std::sort(edges.begin(), edges.end());
  Census census;
  census.euler =
      (std::unique(corners.begin(), corners.end()) - corners.begin()) + std::ssize(faces);
  for (auto edge = edges.begin(); edge != edges.end();) {
    const auto next = std::upper_bound(edge, edges.end(), *edge);
    census.open_edges += next - edge == 1;
    census.branched_edges += next - edge >= 3;
    --census.euler;
    edge = next;
  }
  return census;
}

}  // namespace plab::oriented_surfaces
