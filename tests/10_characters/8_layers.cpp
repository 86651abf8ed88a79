#include "covers.hpp"

namespace plab::characters {
namespace {

TEST(CoveringPairs, RunFromTheInsideOut) {
  given(
      "envelopes of 1 m, at x = 0, 1, 2.2, 1.5 and 9 m, in layers 2, 1, 0, 1 and 0; margin 0.5 m");
  expect_covers({flake({0, 0, 0}), flake({1, 0, 0}), flake({2.2, 0, 0}), flake({1.5, 0, 0}),
                 flake({9, 0, 0})},
                {2, 1, 0, 1, 0}, 0.5, {{1, 0}, {2, 0}, {3, 0}, {2, 1}, {2, 3}});
  given(
      "envelopes of 1 m, at x = 0, 4 and -5 m, in layers 0, 1 and 1; margin 3 m.{}A pair must be "
      "less than 5 m apart, and not just 5 m",
      next_line);
  expect_covers({flake({0, 0, 0}), flake({4, 0, 0}), flake({-5, 0, 0})}, {0, 1, 1}, 3, {{0, 1}});
}

TEST(SunkDepth, IsMeasuredAlongTheInnerNormal) {
  const auto depth = [](Vec3 place, Quat inner = no_turn) {
    given("envelopes of 1 m and c = 0.1 m. The inner's normal is {}, and d = {} m",
          inner * Vec3{0, 0, 1}, place);
    Particle under = flake(Vec3{0});
    under.orientation = inner;
    return sunk_depth(under, flake(place));
  };
  const auto is_depth = [](double due) { return IsQuantity("depth", "m", due); };
  EXPECT_THAT(depth({0.5, 0, 0.05}),
              is_depth(0.15).otherwise("It must end cᵢ + cₒ above the inner's plane."));
  EXPECT_THAT(depth({0, 0, 0.5}),
              is_depth(0).because("One that is clear of the plane has not sunk."));
  EXPECT_THAT(
      depth({0, 0, -0.5}),
      is_depth(0.7).because("It has passed right through, and must come all the way back."));
  EXPECT_THAT(depth({1.9, 0, 0}),
              is_depth(0.1).because("The depth is at most the overlap of the envelopes."));
  EXPECT_THAT(depth({3, 0, 0}),
              is_depth(0).because("Envelopes that do not overlap give no depth."));
  EXPECT_THAT(
      depth({0.05, 0, 0.5}, third_turn),
      is_depth(0.15).because("The normal is the z axis of the inner particle, as it is now."));
}

TEST(LiftLayers, MovesTheOuterParticleAlone) {
  Particles particles{flake({0, 0, 0}), flake({0.5, 0, -0.1})};
  particles[0].velocity = {0, 0, 1};
  particles[1].velocity = {2, 0, -3};
  const Particle inner = particles[0];
  given(
      "an inner particle whose normal is z, at (0, 0, 1) m/s. The outer one is 0.3 m deep,{}at "
      "(0.5, 0, -0.1) m and (2, 0, -3) m/s",
      next_line);
  lift_layers(particles, std::vector<Cover>{{0, 1}});
  EXPECT_THAT(particles[1].position,
              IsPosition({0.5, 0, 0.2})
                  .otherwise("Push along the normal, and not along the line of centres."));
  EXPECT_THAT(particles[1].velocity, IsVelocity({2, 0, 1}).otherwise(
                                         "Along the normal, it must keep up with the inner one."));
  expect_same(particles[0], inner, "The inner particle does not change.");
  particles[1].position.z = 0;
  particles[1].velocity.z = 5;
  given("the same, with the outer one 0.2 m deep and leaving at 5 m/s");
  lift_layers(particles, std::vector<Cover>{{0, 1}});
  EXPECT_THAT(particles[1].velocity,
              IsVelocity({2, 0, 5}).because("One that is leaving is not held back."));
}

}  // namespace
}  // namespace plab::characters
