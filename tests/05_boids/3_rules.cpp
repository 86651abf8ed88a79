#include "flocks.hpp"

namespace plab::boids {
namespace {

/// One boid, and two that it sees: 2 m along x, and 4 m along y.
struct Trio {
  Boid self{{1, 1, 1}, {1, 0, 0}, 2};
  std::vector<Boid> seen{{{3, 1, 1}, {0, 1, 0}, 4}, {{1, 5, 1}, {0, 0, 1}, 6}};
  Trio() { given("self {}{}{}", describe(self), next_line, describe(seen)); }
};

/// One boid, and three that it sees: two are 0.5 m away, and one is 2 m away.
struct Quartet {
  Boid self{{0.5, -1.2, 0.3}, {0.6, 0, 0.8}, 1.5};
  std::vector<Boid> seen{{{0.8, -1.2, -0.1}, {0, 0.6, 0.8}, 2.5},
                         {{0.26, -0.9, 0.62}, {0.8, -0.6, 0}, 0.75},
                         {{0.5, 0.4, 1.5}, {-0.6, 0, 0.8}, 0.5}};
  Quartet() { given("self {}{}{}", describe(self), next_line, describe(seen)); }
};

TEST(Separation, PushesHardestFromTheNearest) {
  const Trio trio;
  EXPECT_THAT(separation(trio.self, trio.seen),
              IsQuantity("separation", "1/m", Vec3{-0.5, -0.25, 0})
                  .mistake(Vec3{-1, -1, 0}, "Each push has length 1. Divide by the distance twice.")
                  .mistake(Vec3{-2, -4, 0}, "The farthest pushes hardest. Divide by distance².")
                  .mistake(Vec3{-0.25, -0.125, 0}, "That is the mean. Separation is a sum.")
                  .mistake(Vec3{0, -0.25, 0}, "Only the last boid counts. Use +=."));
  given("self {}, and one other at the same place", describe(trio.self));
  EXPECT_THAT(separation(trio.self, std::vector{trio.self}),
              IsQuantity("separation", "1/m", Vec3{0}).because("Skip it, or you get 0/0."));
  const Quartet four;
  EXPECT_THAT(separation(four.self, four.seen),
              IsQuantity("separation", "1/m", Vec3{-0.24, -1.6, 0.02}));
  given("a boid that sees nobody");
  EXPECT_THAT(separation(four.self, {}), IsQuantity("separation", "1/m", Vec3{0}));
}

TEST(Alignment, MatchesTheMeanVelocity) {
  const Trio trio;
  EXPECT_THAT(alignment(trio.self, trio.seen),
              IsVelocity({-2, 2, 3})
                  .mistake(Vec3{0, 2, 3}, "That is their mean. Take off the boid's own velocity.")
                  .mistake(Vec3{-2, 4, 6}, "That is the sum. Divide by how many it sees.")
                  .mistake(Vec3{-2, 0.5, 0.5}, "A heading is not a velocity: use velocity_of.")
                  .mistake(Vec3{-1, 0.5, 0.5}, "A heading is not a velocity: use velocity_of."));
  given("a boid that sees nobody");
  EXPECT_THAT(alignment(trio.self, {}),
              IsVelocity(Vec3{0}).because("With nobody in sight there is no mean: give zero."));
  const Quartet four;
  EXPECT_THAT(alignment(four.self, four.seen), IsVelocity({-0.8, 0.35, -0.4}));
}

TEST(Cohesion, PointsToTheirCentre) {
  const Trio trio;
  EXPECT_THAT(cohesion(trio.self, trio.seen),
              IsPosition({1, 2, 0})
                  .mistake(Vec3{2, 3, 1}, "That is the centre. Take off the boid's own position.")
                  .mistake(Vec3{3, 5, 1}, "That is the sum. Divide by how many it sees."));
  given("a boid that sees nobody");
  EXPECT_THAT(cohesion(trio.self, {}),
              IsPosition(Vec3{0}).because("With nobody in sight there is no centre: give zero."));
  const Quartet four;
  EXPECT_THAT(cohesion(four.self, four.seen), IsPosition(Vec3{0.06, 1.9, 1.12} / 3.0));
}

TEST(Prioritise, SpendsTheBudgetInOrder) {
  const std::vector<Vec3> requests{Vec3{0}, {3, 0, 0}, {0, 4, 0}, {0, 0, 2}};
  const auto granted = [&](double budget) {
    given("requests (0, 0, 0), (3, 0, 0), (0, 4, 0) and (0, 0, 2), budget {} m/s²", budget);
    return prioritise(requests, budget);
  };
  EXPECT_THAT(granted(20), IsAcceleration({3, 4, 2}).otherwise("All fit. One of them is zero."));
  EXPECT_THAT(granted(5),
              IsAcceleration({3, 2, 0})
                  .mistake(Vec3{3, 4, 2}, "Each request uses up some of the budget.")
                  .mistake(Vec3{3, 0, 0}, "The first that does not fit gets what is left.")
                  .mistake(Vec3{3, 0, 2}, "The first that does not fit gets what is left.")
                  .mistake(Vec3{3, 4, 0}, "Each spends its own length, whatever the sum's is.")
                  .otherwise("Do not shorten the whole sum: the early requests get all they ask."));
  EXPECT_THAT(granted(1), IsAcceleration({1, 0, 0}));
  EXPECT_THAT(granted(0), IsAcceleration(Vec3{0}).otherwise(
                              "With no budget nothing is granted, even if a request is zero."));
  given("requests (0.3, 0, -0.4), (-0.3, 0, 0.4) and (0.72, 0.9, 0.96), budget 1.75 m/s²");
  EXPECT_THAT(
      prioritise(std::vector<Vec3>{{0.3, 0, -0.4}, {-0.3, 0, 0.4}, {0.72, 0.9, 0.96}}, 1.75),
      IsAcceleration({0.36, 0.45, 0.48})
          .otherwise("Each request spends its own length, even if it cancels another."));
  given("no requests, budget 1.75 m/s²");
  EXPECT_THAT(prioritise({}, 1.75), IsAcceleration(Vec3{0}));
}

}  // namespace
}  // namespace plab::boids
