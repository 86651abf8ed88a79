#include "yards.hpp"

namespace plab::weathering {
namespace {

TEST(FlyStraight, HitsWhatIsWithinRange) {
  World world = yard({level(0)});
  const Ray ray{{1, 4, 2}, {0.6, -0.8, 0}};
  world.range = 5.01;
  given("a floor at y = 0, a ray from (1, 4, 2) along (0.6, −0.8, 0), and a range of 5.01 m");
  expect_hit(fly_straight(world, ray),
             IsPosition({4, 0, 2}).mistake(Vec3{2, 0, 1} / 3.0,
                                           "cast takes two points, and a direction is not one."),
             "cast takes two points. The second is the origin plus the range times the direction.");
  world.range = 4.99;
  given("the same, with a range of 4.99 m");
  expect_no_hit(fly_straight(world, ray),
                "The floor is 5 m away, which is beyond the world's range.");
}

/// From (0, 10, 0) at (2, 0, 0) m/s, with τ = 1 s. Its chords end at (2, 5, 0) and (4, −10, 0).
std::optional<Hit> thrown_at(double floor, int chords) {
  given(
      "a floor at y = {}, g = 10 m/s², τ = 1 s, {} chords,{}and a start from (0, 10, 0) at (2, 0, "
      "0) m/s",
      floor, chords, next_line);
  World world = yard({level(floor)});
  world.chord_time = 1;
  world.chords = chords;
  return fly_parabola(world, {{0, 10, 0}, {2, 0, 0}});
}

TEST(FlyParabola, FollowsChordsBetweenExactPositions) {
  expect_hit(thrown_at(-2.5, 5),
             IsPosition({3, -2.5, 0})
                 .mistake(Vec3{2.5, -2.5, 0}, "Each chord starts where the last one ended.")
                 .mistake(Vec3{2.25, -2.5, 0},
                          "Those are Euler steps. Take the exact positions, from lab 01.")
                 .otherwise("The second chord runs from (2, 5, 0) to (4, −10, 0)."),
             "The second chord crosses the floor.");
}

TEST(FlyParabola, IsLostAfterItsLastChord) {
  expect_hit(thrown_at(-9.85, 2), IsPosition({3.98, -9.85, 0}), "The last chord counts too.");
  expect_no_hit(thrown_at(-10.1, 2), "That takes one chord too many.");
}

TEST(Rebound, LeavesFromJustAboveTheSurfaceByTheCosine) {
  World world = yard({});
  world.speed = 3;
  const Hit hit{{1, 2, 3}, {0.6, 0, 0.8}};
  given("a hit at (1, 2, 3) with the normal (0.6, 0, 0.8), ε = 0.01 m, and a speed of 3 m/s");
  const auto starts = many([&] { return rebound(world, hit, generator()); });
  EXPECT_THAT(
      starts[0].position,
      IsPosition({1.006, 2, 3.008})
          .mistake(hit.position,
                   "From there it would hit the same surface at once. Lift it along the normal."));
  EXPECT_THAT(glm::length(starts[0].velocity),
              IsSpeed(3).because("It leaves at the world's speed."));
  EXPECT_THAT(each(starts, [&](const State& s) { return glm::dot(s.velocity, hit.normal) / 3; }),
              IsSpreadByCosine());
}

}  // namespace
}  // namespace plab::weathering
