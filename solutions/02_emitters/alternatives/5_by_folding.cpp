// Folds a parallelogram in half, and picks by rejection. The weights are drawn before the face.
#include "emitters.hpp"

namespace plab::emitters {

Vec3 triangle_weights(Random& random) {
  Vec2 w{random.uniform(), random.uniform()};
  if (w.x + w.y > 1) w = 1.0 - w;
  return {1 - w.x - w.y, w.x, w.y};
}

std::vector<double> running_areas(const Mesh& mesh) {
  std::vector<double> totals(mesh.faces.size());
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const auto [a, b, c] = mesh.triangle(i);
    const Vec3 twice = glm::cross(a, b) + glm::cross(b, c) + glm::cross(c, a);
    totals[i] = (i == 0 ? 0 : totals[i - 1]) + 0.5 * glm::length(twice);
  }
  return totals;
}

std::size_t pick(std::span<const double> totals, Random& random) {
  for (;;) {
    const std::size_t i = random.bits() % totals.size();
    if (random.uniform() * totals.back() < totals[i] - (i == 0 ? 0 : totals[i - 1])) return i;
  }
}

SurfacePoint on_mesh(const Mesh& mesh, std::span<const double> totals, Random& random) {
  SurfacePoint point;
  point.weights = triangle_weights(random);
  point.face = pick(totals, random);
  const auto [a, b, c] = mesh.triangle(point.face);
  point.position = a + point.weights.y * (b - a) + point.weights.z * (c - a);
  point.normal = glm::normalize(glm::cross(c - b, a - b));
  return point;
}

}  // namespace plab::emitters
