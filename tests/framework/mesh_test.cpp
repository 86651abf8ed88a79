#include "geometry/models.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

/// By the divergence theorem. Positive if the faces look outwards.
double volume_seen_from(Vec3 origin, const Mesh& mesh) {
  double sum = 0;
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    const auto [a, b, c] = mesh.triangle(face);
    sum += glm::dot(a - origin, glm::cross(b - origin, c - origin)) / 6;
  }
  return sum;
}

/// Only a closed surface has the same volume from every origin.
void expect_closed_with_volume(const Mesh& mesh, double volume, double tolerance) {
  EXPECT_NEAR(volume_seen_from({0, 0, 0}, mesh), volume, tolerance);
  EXPECT_NEAR(volume_seen_from({7, -30, 11}, mesh), volume_seen_from({0, 0, 0}, mesh), 1e-9);
}

TEST(Meshes, ABoxIsClosedAndHasSharpEdges) {
  const Mesh box = box_mesh({{1, 2, 3}, {2, 4, 6}});
  expect_closed_with_volume(box, 6, 1e-12);
  for (const Vec3& normal : vertex_normals(box)) {
    EXPECT_NEAR(std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z), 1, 1e-12);
  }
}

TEST(Meshes, ALatheMakesAPrism) {
  const Mesh hexagon = lathe_mesh({{0, 0}, {1, 0}, {1, 0}, {1, 2}, {0, 2}}, 6);
  expect_closed_with_volume(hexagon, 3 * std::sqrt(3.0), 1e-12);
  EXPECT_EQ(hexagon.faces.size(), 24U);
  for (const Vec3& normal : vertex_normals(hexagon)) EXPECT_TRUE(is_finite(normal));
}

TEST(Meshes, TheKnotIsAClosedTube) {
  const double thin = volume_seen_from({0, 0, 0}, knot_mesh(0.05));
  EXPECT_GT(thin, 0);
  expect_closed_with_volume(knot_mesh(0.1), 4 * thin, 0.01 * thin);
}

TEST(Meshes, AreScaledAndStoodOnTheGround) {
  const Bounds box = bounds(stood_on_ground(box_mesh({{10, 10, 10}, {14, 18, 12}}), 2));
  EXPECT_NEAR(glm::distance(box.low, Vec3{-0.5, 0, -0.25}), 0, 1e-12);
  EXPECT_NEAR(glm::distance(box.high, Vec3{0.5, 2, 0.25}), 0, 1e-12);
}

}  // namespace
}  // namespace plab
