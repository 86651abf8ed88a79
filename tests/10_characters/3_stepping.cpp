#include "groups.hpp"

namespace plab::characters {
namespace {

TEST(MatchGroup, MovesEachMemberAShareOfTheWay) {
  Particles particles{ball({-1, 0, 0}, {-3, 0, 0}), ball({1, 0, 0}, {3, 0, 0})};
  given("two balls that rest at x = ∓1 m and are at ∓3 m, with stiffness 0.25");
  match_group(particles, {{0, 1}, 0.25});
  EXPECT_THAT(
      particles[0].position,
      IsPosition({-2.5, 0, 0})
          .within(roughly)
          .mistake(Vec3{-1, 0, 0}, "That is all the way. Multiply by the stiffness.")
          .mistake(Vec3{-3, 0, 0},
                   "It has not moved. Change the particle through a reference, and not a copy."));
  EXPECT_THAT(particles[1].position, IsPosition({2.5, 0, 0})
                                         .within(roughly)
                                         .because("Find the match once, before any member moves."));
}

TEST(MatchGroup, TurnsTheFirstMemberAloneAndLeavesTheDriven) {
  Particles particles{ball({0, 0, -1}, {0, 0, -2}), ball({0, 0, 1}, {0, 0, 2})};
  particles[0].orientation = quarter_turn;
  particles[0].driven = true;
  const Particle driven = particles[0];
  given("members 1 and 0 are balls on the z axis. Ball 0 is driven, and has made a quarter turn");
  match_group(particles, {{1, 0}, 0.5});
  EXPECT_THAT(matrix_of(particles[1].orientation),
              IsRotation(about_z(pi / 4))
                  .within(roughly)
                  .because("The first of `members` takes its goal's orientation in full."));
  expect_same(particles[0], driven, "A driven member has a say in the match, and does not move.");
  particles[0].driven = false;
  given("the same again, but with neither driven");
  match_group(particles, {{1, 0}, 0.5});
  EXPECT_THAT(matrix_of(particles[0].orientation),
              IsRotation(quarter_turn)
                  .because("Only the first member turns. Each other has a group of its own."));
}

TEST(KeepLength, PullsAndNeverPushes) {
  Particle a = ball({0, 0, 0}, {0, 0, 0}, 3), b = ball({1, 0, 0}, {0, 5, 0}, 1);
  given("3 kg at y = 0 and 1 kg at y = 5 m, which rest 1 m apart");
  keep_length(a, b);
  EXPECT_THAT(a.position,
              IsPosition({0, 1, 0}).mistake(Vec3{0, 3, 0}, "The heavier one moves less: use 1/m."));
  EXPECT_THAT(b.position, IsPosition({0, 2, 0}));
  b.position = {0, 1.5, 0};
  given("the same two at y = 1 and 1.5 m");
  keep_length(a, b);
  EXPECT_THAT(b.position, IsPosition({0, 1.5, 0}).because("A slack thread does nothing."));
  b.position = {0, 2.04, 0};
  given("the same two at y = 1 and 2.04 m");
  keep_length(a, b);
  EXPECT_THAT(b.position,
              IsPosition({0, 2.01, 0}).because("A thread takes up even a small stretch."));
}

TEST(Predicted, FallsAndTurns) {
  Particle p{.velocity = {2, 0, 0}, .spin = {0, 0, pi}};
  given("{},{}g = (0, -10, 0) m/s², h = 0.5 s", describe(p), next_line);
  const Particle next = predicted(p, {0, -10, 0}, 0.5);
  EXPECT_THAT(next.velocity, IsVelocity({2, -5, 0}));
  EXPECT_THAT(next.position, IsPosition({1, -2.5, 0}).otherwise("Move with the new velocity."));
  EXPECT_THAT(matrix_of(next.orientation),
              IsRotation(quarter_turn).because("Predict the orientation too, with turned()."));
  p.driven = true;
  given("the same, but driven");
  EXPECT_THAT(predicted(p, {0, -10, 0}, 0.5).position,
              IsPosition({1, 0, 0}).because("A driven particle coasts, and feels no gravity."));
}

TEST(WithVelocities, ReadsThemOffTheMove) {
  const Particle before = any_particle();
  Particle after = before;
  after.position += Vec3{1, 2, 3};
  after.orientation = quarter_turn * before.orientation;
  given("a move by (1, 2, 3) m and a quarter turn about z, in 0.5 s");
  const Particle got = with_velocities(before, after, 0.5);
  EXPECT_THAT(got.velocity, IsVelocity({2, 4, 6}));
  EXPECT_THAT(got.spin, IsSpin({0, 0, pi}));
  EXPECT_THAT(got.position,
              IsPosition(after.position).because("Return `after`, and not `before`."));
}

TEST(Advance, PredictsCorrectsAndThenFindsVelocities) {
  Body body{{ball({-1, 0, 0}, {-3, 0, 0}), ball({1, 0, 0}, {3, 0, 0})}, {{{0, 1}, 0.25}}};
  given(
      "two balls that rest at x = ∓1 m and are still at ∓3 m, in one group of stiffness 0.25;{}g = "
      "(0, -10, 0) m/s², h = 0.5 s",
      next_line);
  Body tied = body;
  advance(body, {0, -10, 0}, 0.5);
  EXPECT_THAT(body.particles[1].position,
              IsPosition({2.5, -2.5, 0})
                  .within(roughly)
                  .otherwise("Store the corrected particles in the body."));
  EXPECT_THAT(body.particles[1].velocity,
              IsVelocity({-1, -5, 0})
                  .within(roughly)
                  .because("The velocity is that of the whole move, from before the prediction to "
                           "after the corrections."));
  tied.threads = {{0, 1}};
  given("the same, with a thread between them");
  advance(tied, {0, -10, 0}, 0.5);
  EXPECT_THAT(tied.particles[1].velocity,
              IsVelocity({-4, -5, 0})
                  .within(roughly)
                  .because("The threads come after the groups, and before the velocities."));
}

}  // namespace
}  // namespace plab::characters
