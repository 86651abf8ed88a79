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
  const Pose pose = any_pose();
  const Hit slope = pose.hit({0.3, 1.2, -0.4}, {0.6, 0.8, 0});
  const World tilted = yard({}, pose);
  given("gravity {}, no wander, and the normal {}", tilted.gravity, slope.normal);
  expect_heading(
      tilted, slope,
      IsDirection(pose.turn * Vec3{0.8, -0.6, 0}).otherwise("Gravity may point anywhere."));
  const char* limit = "There is no heading only if the part in the surface is shorter than 10⁻⁹.";
  given("gravity (0, −10, 0), no wander, a level floor, and the lean (0, 0, 1.1e-9)");
  EXPECT_THAT(flow_heading(world, {Vec3{0}, {0, 1, 0}, {0, 0, 1.1e-9}}, generator()).has_value(),
              IsTrue("a heading", "none", limit));
  given("the same, with the lean (0, 0, 0.9e-9)");
  EXPECT_THAT(!flow_heading(world, {Vec3{0}, {0, 1, 0}, {0, 0, 0.9e-9}}, generator()),
              IsTrue("none", "a heading", limit));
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
  expect_repeatable([&](Random& random) {
    return flow_heading(world, {Vec3{0}, {1, 0, 0}}, random);
  });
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
  expect_no_hit(crept("off a thin ledge, over a wall that is set back to x = −0.11",
                      {level(0, -1, 0.03), upright(-0.11, -1, 0)}),
                "The last cast ends at d, which is two strides back from c.");
  const Pose pose = any_pose();
  World tilted = yard({level(0, -1, 0.2), upright(0.2, -1, 0)}, pose);
  tilted.stride = 0.35;
  tilted.lift = 0.04;
  given(
      "ε = 0.04 m, s = 0.35 m, and a creep from {} along {},{}on a tilted table with the normal "
      "{}, whose edge is 0.2 m ahead",
      pose.shift, pose.turn[0], next_line, pose.turn[1]);
  expect_hit(creep(tilted, pose.hit(Vec3{0}, {0, 1, 0}), pose.turn[0]),
             IsPosition(pose.place({0.2, -0.35, 0})),
             "From c, look back for the far side of the edge.");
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
  const Pose pose = any_pose();
  const Vec3 downhill{0.8, -0.6, 0};
  const World roof =
      yard({{Vec3{0, 0, -1} - downhill, 1.03 * downhill, {0, 0, 2}}, level(-1.5)}, pose);
  const Hit near_edge = pose.hit(Vec3{0}, {0.6, 0.8, 0});
  given(
      "ε = 0.01 m, s = 0.1 m, gravity {}, and a hit at {} on a thin roof{}with the normal {}. The "
      "roof ends 0.03 m downhill, and a floor is 1.5 m below",
      roof.gravity, near_edge.position, next_line, near_edge.normal);
  const char* from_b = "If it finds nothing to creep to, it falls from rest at b = p + εn + s·t.";
  expect_hit(flow(roof, near_edge, generator()),
             IsPosition(pose.place({0.086, -1.5, 0})).otherwise(from_b), from_b);
  const Hit puddle{{0.3, 1.2, -0.4}, {0, 1, 0}};
  given("a hit at {} on a level floor, with no lean and no wander", puddle.position);
  const char* stays = "With no heading, the next hit is the same one.";
  expect_hit(flow(yard({level(1.2)}), puddle, generator()),
             IsPosition(puddle.position).because(stays), stays);
  World rough = yard({upright(0)});
  rough.wander = 0.4;
  given("a hit at (0, 1.05, 0) on a wall that faces +x, and a wander of 0.4");
  expect_repeatable([&](Random& random) { return flow(rough, at, random).value_or(at).position; });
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
  World ceiling = yard({level(2.5)});
  ceiling.cling = 1;
  given(
      "gravity (0, −10, 0), s = 0.1 m, a cling of 1, and a hit at (0, 2.5, 0) under a "
      "ceiling,{}with the lean (0, 0, 0.5)",
      next_line);
  expect_hit(flow(ceiling, {{0, 2.5, 0}, {0, -1, 0}, {0, 0, 0.5}}, generator()),
             IsPosition({0, 2.5, 0.1}), "If n′·ĝ equals the cling, it does not drip.");
}

}  // namespace
}  // namespace plab::weathering
