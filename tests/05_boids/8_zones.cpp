#include "flocks.hpp"

namespace plab::boids {
namespace {

/// Boid 0 is at the origin and heads along x. The zones end at 1, 3 and 7 m.
Vec3 wish_among(std::vector<Boid> flock) {
  flock.insert(flock.begin(), Boid{});
  given("{}{}boid 0 decides: repulsion 1 m, widths 2 and 4 m, field of view 270°", describe(flock),
        next_line);
  return zone_direction(flock, 0, {1, 2, 4});
}

TEST(ZoneDirection, FleesFromTheFirstZoneAboveAll) {
  EXPECT_THAT(wish_among({{{0, 0.5, 0}}}),
              IsHeading({0, -1, 0}).otherwise("Go away from it, and leave out boid i itself."));
  EXPECT_THAT(wish_among({{{0, 0, 5}}, {{0, 0.5, 0}}, {{2, 0, 0}}}),
              IsHeading({0, -1, 0}).because("While one is too near, nothing else counts."));
  EXPECT_THAT(wish_among({{{-0.2, 0, 0}}, {{0, 0.9, 0}}}),
              IsHeading(glm::normalize(Vec3{1, -1, 0}))
                  .mistake(Vec3{0, -1, 0}, "The first zone has no blind spot.")
                  .otherwise("Add up unit vectors, whatever the distances."));
}

TEST(ZoneDirection, FollowsTheSecondZoneAndJoinsTheThird) {
  EXPECT_THAT(
      wish_among({{{0, 0, 2.5}, {0, 1, 0}, 3}}),
      IsHeading({0, 1, 0})
          .mistake(Vec3{0, 0, 1}, "That is a width: the zone ends at repulsion + orientation.")
          .otherwise("In the second zone, take the other's heading."));
  EXPECT_THAT(wish_among({{{0, 0, 6.5}, {0, 1, 0}, 3}}),
              IsHeading({0, 0, 1}).otherwise("The third zone ends at the sum of all three sizes."));
  EXPECT_THAT(wish_among({{{0, 0, 2}, {0, 1, 0}}, {{0, 0, 4}}, {{0, 0, 5}}, {{0, 0, 6}}}),
              IsHeading(glm::normalize(Vec3{0, 1, 3}))
                  .otherwise("Each boid that it sees has one vote. Scale only the total."));
  EXPECT_THAT(wish_among({{{-2, 0, 0}, {0, 1, 0}}, {{-5, 1, 0}}, {{0, 8, 0}}}),
              IsHeading({1, 0, 0}).because(
                  "Two are in the blind spot, and one is too far. It keeps its heading."));
}

TEST(ZoneStep, TurnsAndThenMovesAllAtOnce) {
  const std::vector<Boid> flock{{{0, 0, 0}, {1, 0, 0}, 2}, {{0, 0, 3}, bearing(1), 4}};
  const auto after = [&](double turn_rate) {
    given("{}{}each in the other's second zone; {} rad/s, no noise, dt = 0.5 s", describe(flock),
          next_line, turn_rate);
    return same_count(zone_step(flock, {1, 9, 1, 2 * pi, turn_rate, 0}, 0.5, generator()), 2);
  };
  EXPECT_THAT(after(0.6)[0].heading,
              IsHeading(bearing(0.3)).otherwise("It turns by at most turn_rate·dt."));
  EXPECT_THAT(
      after(0.6)[0].position,
      IsPosition(bearing(0.3)).otherwise("It moves at its own speed, along its new heading."));
  const char* swap = "They should swap headings. Read the old flock, and write a new one.";
  EXPECT_THAT(after(9)[0].heading, IsHeading(bearing(1)).because(swap));
  EXPECT_THAT(after(9)[1].heading, IsHeading(bearing(0)).because(swap));
}

TEST(ZoneStep, AddsNoiseBeforeItLimitsTheTurn) {
  const auto mean_turn = [](double turn_rate) {
    given("one boid alone, noise 0.1 rad, {} rad/s, dt = 0.25 s, 4000 times", turn_rate);
    double sum = 0;
    for (int i = 0; i < 4000; ++i) {
      const auto next =
          zone_step(std::vector<Boid>(1), {1, 1, 1, pi, turn_rate, 0.1}, 0.25, generator());
      sum += angle_between(same_count(next, 1)[0].heading, {1, 0, 0});
    }
    return sum / 4000;
  };
  EXPECT_THAT(mean_turn(40),
              IsQuantity("mean turn", "rad", 0.1 * std::sqrt(pi / 2))
                  .within(0.008)
                  .because("The noise is a deviation for one step, whatever dt is."));
  EXPECT_THAT(mean_turn(0.04),
              IsAtMost("mean turn", "rad", 0.01001, "Wander first, and limit the turn last."));
}

}  // namespace
}  // namespace plab::boids
