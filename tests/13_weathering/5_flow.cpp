#include "yards.hpp"

namespace plab::weathering {
namespace {

void expect_heading(const World& world, const Hit& at, const IsQuantity& matcher) {
  const std::optional<Vec3> heading = flow_heading(world, at, generator());
  EXPECT_THAT(heading.has_value(),
              IsTrue("a heading", "none", "Some of the pull lies in the surface."));
  EXPECT_THAT(*heading, matcher);
}

TEST(FlowHeading, RunsDownhillAndLeansAside) {
  const World world = yard({});
  given("gravity (0, −10, 0), no wander, and the normal (0.6, 0.8, 0)");
  expect_heading(world, {Vec3{0}, {0.6, 0.8, 0}},
                 IsDirection({0.8, -0.6, 0})
                     .mistake(Vec3{0, -1, 0},
                              "That goes into the surface. Take away the part along the normal.")
                     .mistake(Vec3{0.48, -0.36, 0}, "Normalise it after you have projected it."));
  given("the same on a wall with the normal (1, 0, 0), and the lean (5, 0, 0.75)");
  expect_heading(
      world, {Vec3{0}, {1, 0, 0}, {5, 0, 0.75}},
      IsDirection({0, -0.8, 0.6})
          .mistake(glm::normalize(Vec3{0, -10, 0.75}), "ĝ is a unit vector, and gravity is not.")
          .otherwise("Add the lean before you project."));
  given("gravity (0, −10, 0), no wander, the normal (0.6, 0.8, 0), and the lean (0, 0, 0.8)");
  expect_heading(world, {Vec3{0}, {0.6, 0.8, 0}, {0, 0, 0.8}},
                 IsDirection({0.48, -0.36, 0.8})
                     .mistake(glm::normalize(Vec3{0.8, -0.6, 0.8}),
                              "Normalise once, at the end: a gentle slope pulls less."));
  given("gravity (0, −10, 0), and a level floor with no wander and no lean");
  EXPECT_THAT(!flow_heading(world, {Vec3{0}, {0, 1, 0}}, generator()),
              IsTrue("none", "a heading", "No part of the pull lies in the surface."));
}

TEST(FlowHeading, WandersAnyWayOnALevelFloor) {
  World world = yard({});
  world.wander = 0.5;
  given("a level floor, and a wander of 0.5");
  const Samples angles = many([&] {
    const Vec3 t = flow_heading(world, {Vec3{0}, {0, 1, 0}}, generator()).value_or(Vec3{0});
    return std::atan2(t.z, t.x);
  });
  EXPECT_THAT(angles, HasDistribution("a bearing", "rad", uniform_cdf(-pi, pi))
                          .otherwise("Add the wander times a direction from on_sphere()."));
  given("gravity (0, −10, 0), a wall that faces +x, and a wander of 0.5");
  const Samples sideways = many([&] {
    return flow_heading(world, {Vec3{0}, {1, 0, 0}}, generator()).value_or(Vec3{0}).z;
  });
  EXPECT_THAT(sideways, HasDistribution("a sideways part", "", uniform_cdf(-0.5, 0.5))
                            .otherwise("u is on the unit sphere, and not in the ball."));
}

TEST(Creep, FeelsAheadThenDownThenBack) {
  const auto crept = [](const char* where, const std::vector<Panel>& panels) {
    given("ε = 0.01 m, s = 0.1 m, and a creep from (0, 0, 0) along (1, 0, 0),{}{}", next_line,
          where);
    return creep(yard(panels), {Vec3{0}, {0, 1, 0}}, {1, 0, 0});
  };
  expect_hit(crept("on a floor", {level(0)}),
             IsPosition({0.1, 0, 0})
                 .mistake(Vec3{0}, "A cast from on the floor hits the floor. Lift it first."),
             "From b, look down for the ground.");
  expect_hit(crept("on a floor with a wall at x = 0.06", {level(0), upright(0.06)}),
             IsPosition({0.06, 0.01, 0})
                 .mistake(Vec3{0.1, 0, 0}, "That has gone through the wall. Look ahead first."),
             "From a to b it meets the wall.");
  expect_hit(crept("on a table that ends at x = 0.03", {level(0, -1, 0.03), upright(0.03, -1, 0)}),
             IsPosition({0.03, -0.1, 0}).otherwise("c is ε + s below b."),
             "From c, look back for the far side of the edge.");
  expect_hit(crept("off a thin ledge, over a wall that is set back to x = −0.09",
                   {level(0, -1, 0.03), upright(-0.09, -1, 0)}),
             IsPosition({-0.09, -0.1, 0}), "d is two strides back from c.");
}

TEST(Flow, RunsDownAWallAndDripsOffItsFoot) {
  const Hit at{{0, 1.05, 0}, {1, 0, 0}};
  given("ε = 0.01 m, s = 0.1 m, and a hit at (0, 1.05, 0) on a wall that faces +x");
  expect_hit(flow(yard({upright(0)}), at, generator()), IsPosition({0, 0.95, 0}),
             "It creeps down the wall.");
  given("the same, where the wall is a thin sheet that ends at y = 1, over a floor");
  expect_hit(flow(yard({upright(0, 1, 2), level(0)}), at, generator()), IsPosition({0.01, 0, 0}),
             "If it finds nothing to creep to, it drips from b.");
  given("the same, where the wall is the side of a block whose underside is at y = 1");
  expect_hit(flow(yard({upright(0, 1, 2), level(1, -1, 0), level(0)}), at, generator()),
             IsPosition({-0.1, 0, 0})
                 .mistake(Vec3{-0.1, 1, 0},
                          "It cannot cling to that underside. It drips, from ε off the surface."),
             "It drips from the underside.");
}

TEST(Flow, ClingsToAGentleOverhang) {
  const Vec3 n{0.8, -0.6, 0}, t{-0.6, -0.8, 0};
  const std::vector<Panel> panels{{Vec3{0, 0, -1} - t, 1.2 * t, {0, 0, 2}}, level(-2)};
  given("gravity (0, −10, 0), s = 0.1 m, a cling of 0.8, and a hit at the origin with n = {}", n);
  expect_hit(flow(yard(panels), {Vec3{0}, n}, generator()),
             IsPosition(0.1 * t).because(
                 "n·ĝ is only 0.6, so it clings. ĝ is a unit vector, and gravity is not."),
             "n·ĝ is only 0.6, so it clings.");
  const Pose upside_down{{-1, 0, 0, 0, -1, 0, 0, 0, 1}};
  World world = yard(panels, upside_down);
  world.cling = 0.5;
  given("gravity (0, 10, 0), a cling of 0.5, a hit at the origin with n = {}, and a roof at y = 2",
        -n);
  expect_hit(flow(world, {Vec3{0}, -n}, generator()),
             IsPosition({0.052, 2, 0})
                 .mistake(-0.1 * t, "n·ĝ is 0.6, so it drips. Down is along the world's gravity.")
                 .otherwise("It drips from p′ + εn′, where s = 0.1 m and ε = 0.01 m."),
             "It drips along the world's gravity.");
}

}  // namespace
}  // namespace plab::weathering
