#include "outlines.hpp"

namespace plab::characters {
namespace {

TEST(Weave, JoinsTwoRingsIntoQuads) {
  const auto ring = [](double y) { return Curve{{{0, y, 0}, {2, y, 0}, {0, y, 2}}, true}; };
  given("two cuts 1 m apart, each a closed curve of three points; gap 0.5 m, reach 1.5 m");
  const Net net = weave(std::vector<std::vector<Curve>>{{ring(0)}, {ring(1)}}, 0.5, 1.5);
  EXPECT_THAT(net.nodes.size(), IsCount("nodes", 6));
  EXPECT_THAT(net.nodes[4],
              IsPosition({2, 1, 0}).because("The nodes come in the order of their points."));
  expect_edges(net, {{0, 1}, {1, 2}, {0, 2}, {3, 4}, {4, 5}, {3, 5}, {0, 3}, {1, 4}, {2, 5}},
               "A closed curve joins its last point to its first, and each node joins the nearest "
               "of the next cut.",
               "Only points of one curve follow each other.");
}

TEST(Weave, LetsAnEarlierNodeStandForAPointNearIt) {
  given("one cut of two open curves, at x = 0, 0.2, 1 m and at x = 1.1, 2 m; gap 0.5 m");
  const std::vector<Curve> curves{{{{0, 0, 0}, {0.2, 0, 0}, {1, 0, 0}}},
                                  {{{1.1, 0, 0}, {2, 0, 0}}}};
  const Net net = weave(std::vector<std::vector<Curve>>{curves}, 0.5, 9);
  EXPECT_THAT(
      net.nodes.size(),
      IsCount("nodes", 3).because("Skip a point that is within the gap of any earlier node."));
  expect_edges(net, {{0, 1}, {1, 2}}, "The node that stands for a skipped point takes its edges.",
               "An open curve's ends are not joined.");
  given("one cut of one open curve, at x = 0, 0.5 and 2 m; gap 0.5 m");
  const Curve line{{{0, 0, 0}, {0.5, 0, 0}, {2, 0, 0}}};
  const Net chain = weave(std::vector<std::vector<Curve>>{{line}}, 0.5, 9);
  EXPECT_THAT(chain.nodes.size(),
              IsCount("nodes", 3).because("A point is skipped only if it is nearer than the gap."));
  expect_edges(chain, {{0, 1}, {1, 2}}, "Join the points that follow each other.",
               "An open curve's ends are not joined.");
}

TEST(Weave, LooksBothWaysWithinReach) {
  given(
      "a cut of single points at x = 0, 1 and 9 m, and 1 m above it one at x = 0.2 m;{}gap 0.5 m, "
      "reach 2 m",
      next_line);
  const auto dot = [](double x, double y) { return Curve{{{x, y, 0}}}; };
  const Net net = weave(
      std::vector<std::vector<Curve>>{{dot(0, 0), dot(1, 0), dot(9, 0)}, {dot(0.2, 1)}}, 0.5, 2);
  expect_edges(
      net, {{0, 3}, {1, 3}}, "Each node looks at the cut after its own, as well as the one before.",
      "Nodes of two cuts are joined only within reach, and two curves of one cut are not.");
  given(
      "a cut of one point at (0.2, 1, 0) m, then one of single points at x = 0, 1 and 9 m;{}gap "
      "0.5 m, reach 2 m",
      next_line);
  expect_edges(
      weave(std::vector<std::vector<Curve>>{{dot(0.2, 1)}, {dot(0, 0), dot(1, 0), dot(9, 0)}}, 0.5,
            2),
      {{0, 1}, {0, 2}}, "Each node looks at the cut before its own, as well as the one after.",
      "Join only within reach.");
  given("two cuts 1 m apart, each of single points at x = 0 and 1 m; gap 0.5 m, reach 2 m");
  expect_edges(
      weave(std::vector<std::vector<Curve>>{{dot(0, 0), dot(1, 0)}, {dot(0, 1), dot(1, 1)}}, 0.5,
            2),
      {{0, 2}, {1, 3}}, "Join each node to the nearest of the other cut.",
      "Of the nodes within reach, join only the nearest.");
  given("three cuts of one point each, at y = 0, 0.2 and 1 m; gap 0.5 m, reach 2 m");
  expect_edges(
      weave(std::vector<std::vector<Curve>>{{dot(0, 0)}, {dot(0, 0.2)}, {dot(0, 1)}}, 0.5, 2),
      {{0, 1}}, "The node that stands for a skipped point is one of that cut's nodes.",
      "The second point is skipped.");
}

TEST(FitEllipsoid, LiesAlongThePoints) {
  const Quat axes = any_orientation();
  given("six points, ±1, ±3 and ±2 m from (5, 0, 0) m along three axes; least radius 0.1 m");
  const Particle p = fit_ellipsoid(star({5, 0, 0}, axes, {1, 3, 2}), 0.1);
  EXPECT_THAT(p.position, IsPosition({5, 0, 0}));
  EXPECT_THAT(p.radii, IsQuantity("radii", "m", Vec3{3, 2, 1})
                           .within(roughly)
                           .otherwise("Each is √(3λ), from the highest λ to the lowest."));
  const std::string cause =
      "The axes are the columns of a rotation, and no mirror: let z be x × y.";
  expect_along(p.orientation * Vec3{1, 0, 0}, axes * Vec3{0, 1, 0}, cause);
  expect_along(p.orientation * Vec3{0, 1, 0}, axes * Vec3{0, 0, 1}, cause);
  EXPECT_THAT(p.rest.position, IsPosition(p.position).because("It is at rest: set `rest` too."));
  EXPECT_THAT(matrix_of(p.rest.orientation),
              IsRotation(p.orientation).because("It is at rest: set `rest` too."));
}

TEST(FitEllipsoid, GivesFlatPointsTheLeastThickness) {
  given("points in a plane, ±3 and ±2 m along two axes; least radius 0.1 m");
  EXPECT_THAT(fit_ellipsoid(star(Vec3{0}, any_orientation(), {3, 0, 2}), 0.1).radii,
              IsQuantity("radii", "m", Vec3{3, 2, 0.1})
                  .within(roughly)
                  .otherwise("No radius is under `least`. Rounding may make a λ of 0 negative."));
  given("four points at each of (±3, −0.5, 0) m, three at the origin, and one at (0, 4, 0) m");
  const Particle p = fit_ellipsoid(lopsided(), 0.1);
  EXPECT_THAT(p.position, IsPosition({0, 0, 0}).because("The centre is the points' mean."));
  EXPECT_THAT(p.radii, IsQuantity("radii", "m", Vec3{std::sqrt(18), std::sqrt(4.5), 0.1})
                           .within(roughly)
                           .because("A radius is √(3λ), and not the reach of the farthest point."));
}

}  // namespace
}  // namespace plab::characters
