#include "groups.hpp"

namespace plab::characters {
namespace {

TEST(Animated, MovesThePointAndTurnsTheAxes) {
  Mat4 map{glm::mat3_cast(quarter_turn) * diagonal(2, 3, 1)};
  map[3] = {0, 0, 5, 1};
  given(
      "x̄ = (1, 0, 0) m, q̄ = {}. The map stretches by (2, 3, 1),{}makes a quarter turn about z, and "
      "shifts by (0, 0, 5) m",
      describe(third_turn), next_line);
  const Pose got = animated({{1, 0, 0}, third_turn}, map);
  EXPECT_THAT(got.position,
              IsPosition({0, 2, 5}).mistake(
                  Vec3{0, 2, 0}, "A point's fourth coordinate is 1, or the map cannot shift it."));
  EXPECT_THAT(
      glm::mat3_cast(got.orientation),
      IsRotation(quarter_turn * third_turn)
          .within(roughly)
          .mistake(glm::mat3_cast(third_turn * quarter_turn),
                   "The map's turn goes on the left of q̄.")
          .because(
              "The map is no rotation, so quat_cast() will not do. Take the nearest_rotation()."));
}

TEST(Pulled, GoesAShareOfTheWayAndGainsItsSpeed) {
  const Particle p{.velocity = {0, 1, 0}, .spin = {1, 0, 0}};
  given(
      "v = (0, 1, 0) m/s, ω = (1, 0, 0) rad/s. The target is 8 m along x, and a quarter "
      "turn{}about z; share 0.25, h = 0.5 s",
      next_line);
  const Particle got = pulled(p, {{8, 0, 0}, quarter_turn}, 0.25, 0.5);
  EXPECT_THAT(got.position,
              IsPosition({2, 0, 0}).otherwise(
                  "Move by the pull alone. The step has already used its own velocity."));
  EXPECT_THAT(matrix_of(got.orientation),
              IsRotation(about_z(pi / 8)).because("Turn by the share of the angle."));
  EXPECT_THAT(got.velocity,
              IsVelocity({4, 1, 0}).mistake(Vec3{4, 0, 0}, "Add to the velocity that it has."));
  EXPECT_THAT(got.spin, IsSpin({1, 0, pi / 4}).otherwise("The spin gains too."));
}

TEST(SimulatedShare, IsASmoothStepOfTheLooseWeight) {
  const Particles particles{{.driven = true}, {}, {}};
  given("a weight of 0.75 on a driven particle, and of 0.25 on one that is not");
  EXPECT_THAT(simulated_share(particles, std::vector<Weight>{{2, 0.25}, {0, 0.75}}),
              IsQuantity("share", "", 0.15625)
                  .mistake(0.25, "That is t. Put it through 3t² − 2t³.")
                  .mistake(0.84375, "t counts the particles that are not driven."));
}

TEST(TwoWaySkinned, BlendsTheSkeletonWithTheParticles) {
  Particles particles{ball({0, 0, 0}, {0, 32, 0}), ball({0, 0, 0}, {0, 32, 0})};
  particles[0].driven = true;
  given(
      "β = 5/32. The skeleton puts the vertex at (32, 0, 0) m, and the particles at (0, 32, 0) m");
  EXPECT_THAT(
      two_way_skinned(particles, std::vector<Weight>{{0, 0.75}, {1, 0.25}}, Vec3{0}, {32, 0, 0}),
      IsPosition({27, 5, 0})
          .mistake(Vec3{5, 27, 0}, "β is the particles' share, and 1 − β the skeleton's.")
          .otherwise("The particles carry the rest point, and not the posed one."));
}

}  // namespace
}  // namespace plab::characters
