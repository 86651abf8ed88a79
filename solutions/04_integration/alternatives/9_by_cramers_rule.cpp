// Solves from + s·d = a + u·(b − a) + v·(c − a) for s, u and v at once (Möller and Trumbore 1997).
#include "integration.hpp"

namespace plab::integration {

std::optional<Hit> hit_triangle(const Triangle& triangle, Vec3 from, Vec3 to) {
  const Vec3 ab = triangle.b - triangle.a;
  const Vec3 ac = triangle.c - triangle.a;
  const Vec3 back = from - to;
  const Vec3 offset = from - triangle.a;
  const double whole = glm::determinant(Mat3{back, ab, ac});
  if (whole == 0) return {};
  const double s = glm::determinant(Mat3{offset, ab, ac}) / whole;
  const double u = glm::determinant(Mat3{back, offset, ac}) / whole;
  const double v = glm::determinant(Mat3{back, ab, offset}) / whole;
  if (s <= 0 || s > 1 || u < -edge_slack || v < -edge_slack || u + v > 1 + edge_slack) return {};
  return Hit{s, glm::sign(whole) * glm::normalize(glm::cross(ab, ac))};
}

std::optional<Hit> hit_triangles(std::span<const Triangle> triangles, Vec3 from, Vec3 to) {
  Hit best{2, Vec3{0}};
  for (const Triangle& triangle : triangles) {
    const Hit hit = hit_triangle(triangle, from, to).value_or(best);
    if (hit.share <= best.share) best = hit;
  }
  return best.share <= 1 ? std::optional{best} : std::nullopt;
}

}  // namespace plab::integration
