#include "outlines.hpp"

namespace plab::characters {
namespace {

TEST(MainAxis, IsWherePointsVaryMost) {
  const Quat axes = any_orientation();
  given("six points, ±1, ±3 and ±2 m from (20, 0, 0) m along three axes");
  expect_along(main_axis(star({20, 0, 0}, axes, {1, 3, 2})), axes * Vec3{0, 1, 0},
               "Take the mean from each point, before you sum the outer products.");
  given("four points at each of (±3, −0.5, 0) m, three at the origin, and one at (0, 4, 0) m");
  expect_along(main_axis(lopsided()), {1, 0, 0}, "Every point counts, and not only the farthest.");
  given("one point");
  EXPECT_THAT(glm::length(main_axis(std::vector{Vec3{1, 2, 3}})),
              IsQuantity("axis's length", "", 1)
                  .within(roughly)
                  .because("The covariance is all zeros. Return any unit vector."));
}

TEST(Cut, GoesRoundATube) {
  Mesh tube;
  add_walls(tube, 6, 6);
  given(
      "a tube of six walls, each 1 m wide and of two triangles, from y = 0 to 2 m; cut at y = 0.5 "
      "m");
  const std::vector<Curve> curves = cut(tube, {0, 1, 0}, 0.5);
  EXPECT_THAT(curves.size(), IsCount("curves", 1).because("Join the segments that share an end."));
  EXPECT_THAT(curves[0].closed,
              IsTrue("a closed curve", "an open one", "It comes back to its start."));
  EXPECT_THAT(
      curves[0].points.size(),
      IsCount("points", 12)
          .because("Each triangle gives one segment, and the first point is not listed again."));
  for (const Vec3& p : curves[0].points) {
    EXPECT_THAT(p.y,
                IsQuantity("point's height", "m", 0.5)
                    .because("Interpolate along the edge by the two heights above the plane."));
  }
  EXPECT_THAT(length_of(curves[0]),
              IsLength(6).because("List the points in the order in which they are joined."));
}

TEST(Cut, FollowsAnOpenWallFromEndToEnd) {
  Mesh wall;
  add_walls(wall, 6, 4);
  given("four of those walls, as loose triangles in no order; cut at y = 0.7 m");
  const std::vector<Curve> curves = cut(as_soup(wall), {0, 1, 0}, 0.7);
  EXPECT_THAT(curves.size(),
              IsCount("curves", 1)
                  .because("Start an open curve at a loose end. Know a point by its coordinates, "
                           "and work it out from its edge's lower corner."));
  EXPECT_THAT(!curves[0].closed,
              IsTrue("an open curve", "a closed one", "Start an open curve at a loose end."));
  EXPECT_THAT(length_of(curves[0]), IsLength(4));
}

TEST(Cut, FindsNothingWhereThePlaneTouchesATip) {
  Mesh cone;
  add_walls(cone, 11, 11, 7);
  for (Vec3& p : cone.positions) {
    if (p.y == 2) p = {0.1, 2, 0.3};
  }
  given("a cone of 11 sides with its tip at (0.1, 2, 0.3) m; cut at y = 1.9 m");
  EXPECT_THAT(cut(cone, {0, 1, 0}, 1.9).size(),
              IsCount("curves", 1).because("Join the segments that share an end."));
  given("a cone of 11 sides with its tip at (0.1, 2, 0.3) m; cut at y = 2 m");
  EXPECT_THAT(cut(cone, {0, 1, 0}, 2).size(),
              IsCount("curves", 0)
                  .because("Drop a segment whose ends coincide. After rounding, a + t·(b − a) need "
                           "not be b at t = 1, but (1 − t)·a + t·b is."));
}

TEST(SpacedAlong, PutsPointsInTheMiddlesOfEqualParts) {
  Curve curve{{{0, 0, 0}, {3, 0, 0}, {3, 4, 0}}};
  given("the open curve (0, 0, 0), (3, 0, 0), (3, 4, 0) m; spacing 1.9 m");
  Curve got = spaced_along(curve, 1.9);
  EXPECT_THAT(got.points.size(), IsCount("points", 4).because("7 / 1.9 rounds to 4."));
  EXPECT_THAT(got.points[0],
              IsPosition({0.875, 0, 0})
                  .because("The first is half a part from the start, and a part is L/n."));
  EXPECT_THAT(got.points[2],
              IsPosition({3, 1.375, 0}).because("Measure along the curve, round its corners."));
  curve.closed = true;
  given("the same curve, closed; spacing 6 m");
  got = spaced_along(curve, 6);
  EXPECT_THAT(got.points.size(),
              IsCount("points", 2).because("A closed curve goes back to its first point."));
  EXPECT_THAT(got.points[1], IsPosition({1.8, 2.4, 0}));
  EXPECT_THAT(got.closed,
              IsTrue("a closed curve", "an open one", "It is closed if the given one is."));
}

}  // namespace
}  // namespace plab::characters
