#include <gtest/gtest.h>

#include "scenery/noise.hpp"
#include "scenery/parametric_surface.hpp"
#include "scenery/terrain.hpp"

namespace plab {
namespace {

TEST(ParametricMesh, FacesTheWayThatItsGridAsks) {
  const auto plane = [](Vec2 uv) { return Vec3{uv, 0}; };
  for (const auto& [normal, z] : {std::pair{VertexGrid::Normal::u_cross_v, 1.0},
                                  std::pair{VertexGrid::Normal::v_cross_u, -1.0}}) {
    const Mesh mesh = parametric_mesh({.columns = 4, .rows = 3, .normal = normal}, plane);
    EXPECT_EQ(mesh.faces.size(), 12U);
    EXPECT_EQ(mesh.positions.back(), Vec3(1, 1, 0));
    for (const Vec3& n : vertex_normals(mesh)) EXPECT_NEAR(n.z, z, 1e-12);
  }
}

TEST(ParametricMesh, JoinsTheLastColumnOfAClosedGridToTheFirst) {
  const VertexGrid grid{.columns = 4, .rows = 2, .closed = true};
  EXPECT_EQ(grid.uv(7), Vec2(0.75, 1));
  ASSERT_EQ(grid.faces().size(), 8U);
  EXPECT_EQ(grid.faces().back(), (std::array<std::uint32_t, 3>{0, 7, 4}));
}

TEST(Terrain, FollowsItsHeightAndFacesUp) {
  const Surface land = terrain(
      50, [](Vec3 p) { return 0.1 * p.x; }, [](Vec3) { return Color{1}; });
  EXPECT_NEAR(bounds(*land.mesh).high.y, 5, 1e-9);
  const Vec3 up = glm::normalize(Vec3{-0.1, 1, 0});
  for (const Vec3& n : vertex_normals(*land.mesh)) ASSERT_NEAR(glm::dot(n, up), 1, 1e-9);
}

TEST(ValueNoise, IsBoundedAndContinuousAcrossCells) {
  Vec2 range{0};
  for (int i = -200; i <= 200; ++i) {
    const Vec3 p{i, 0.37 * i, -0.61 * i};
    ASSERT_NEAR(value_noise(p - 1e-7), value_noise(p + 1e-7), 1e-5);
    range = {std::min(range.x, value_noise(p)), std::max(range.y, value_noise(p))};
  }
  EXPECT_LE(std::max(-range.x, range.y), 1);
  EXPECT_GT(range.y - range.x, 1.4);
}

}  // namespace
}  // namespace plab
