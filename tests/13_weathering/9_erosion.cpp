#include "yards.hpp"

namespace plab::weathering {
namespace {

/// Two faces that share the edge from vertex 0 to vertex 2. One faces +z, and the other +x.
Mesh hinge() {
  return {{{0, 0, 0}, {-3, 0, 0}, {0, 2, 0}, {0, 0, -4}}, {{0, 2, 1}, {0, 3, 2}}};
}
constexpr const char* hinge_text =
    "vertices (0, 0, 0), (−3, 0, 0), (0, 2, 0) and (0, 0, −4), and faces 0 2 1 and 0 3 2";

TEST(Worn, SinksEachVertexAlongItsFirstNormal) {
  given("{},{}with the depths 0.5, 1, 0 and 0.25 m", hinge_text, next_line);
  const Mesh after = worn(hinge(), std::vector{0.5, 1.0, 0.0, 0.25});
  EXPECT_THAT(after.positions.size(), IsCount("vertices", 4));
  EXPECT_THAT(after.positions[0],
              IsPosition({-0.4, 0, -0.3})
                  .mistake(Vec3{0.4, 0, 0.3}, "That grows. A normal points out of the stone.")
                  .otherwise("Its normal is (0.8, 0, 0.6)."));
  EXPECT_THAT(
      after.positions[1],
      IsPosition({-3, 0, -1})
          .because("Each has its own depth. Work out the normals before any vertex moves."));
  EXPECT_THAT(after.positions[2], IsPosition({0, 2, 0}));
  EXPECT_THAT(after.positions[3], IsPosition({-0.25, 0, -4}));
}

TEST(Relaxed, MovesEachVertexTowardsItsNeighbours) {
  given("{},{}with the shares 1, 0.5, 0 and 0", hinge_text, next_line);
  const Mesh after = relaxed(hinge(), std::vector{1.0, 0.5, 0.0, 0.0});
  EXPECT_THAT(after.positions.size(), IsCount("vertices", 4));
  EXPECT_THAT(
      after.positions[0],
      IsPosition({-0.75, 1, -1})
          .mistake(Vec3{-1, 2.0 / 3, -4.0 / 3}, "Vertex 2 is in both faces, so it counts twice.")
          .mistake(Vec3{-1.5, 2, -2}, "Each face gives two neighbours."));
  EXPECT_THAT(
      after.positions[1],
      IsPosition({-1.5, 0.5, 0})
          .because("It goes only its share of the way, to the mean of where they were before."));
  EXPECT_THAT(after.positions[2], IsPosition({0, 2, 0}));
  given("a mesh of one vertex at (1, 2, 3) and no faces, with the share 0.5");
  const Mesh lone = relaxed({{{1, 2, 3}}, {}}, std::vector{0.5});
  EXPECT_THAT(lone.positions.size(), IsCount("vertices", 1));
  EXPECT_THAT(lone.positions[0], IsPosition({1, 2, 3}).because("A vertex in no face stays."));
}

TEST(Reseated, FollowsItsFace) {
  given("{},{}and a surfel on face 1 with the weights (0.25, 0.25, 0.5)", hinge_text, next_line);
  const Surfel after = reseated({{{9, 9, 9}, {0, 1, 0}, 1, {0.25, 0.25, 0.5}}}, hinge());
  EXPECT_THAT(after.point.position,
              IsPosition({0, 1, -1})
                  .otherwise("The weights are of the corners a, b and c, in that order."));
  EXPECT_THAT(after.point.normal,
              IsDirection({1, 0, 0}).mistake(Vec3{0, 1, 0},
                                             "That is its old normal. The face has turned."));
  given("a surfel that faces up, on a face whose corners are now in a line");
  const Mesh flat{{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, {{0, 1, 2}}};
  EXPECT_THAT(reseated(surfel_at(Vec3{0}), flat).point.normal,
              IsDirection({0, 1, 0}).because("A face with no area has no normal. Keep the old."));
}

}  // namespace
}  // namespace plab::weathering
