#include "samples.hpp"

namespace plab::oriented_surfaces {
namespace {

const Surfel wheel_i{{0, 0, 0}, {1, 0, 0, 0}, {0, 0, 1}, {0, 0, 1}};
const Surfel wheel_j{{2, 0, 0}, {1, 0, 0, 0}, {3, 0, 1}, {0, 0, 3}};

TEST(Slip, IsZeroInARigidMotion) {
  given("{}", describe(wheel_i, wheel_j));
  EXPECT_THAT(slip(wheel_i, wheel_j),
              IsVelocity({3, -4, 0})
                  .mistake(Vec3{3, 0, 0}, "The spins move the half-way point too.")
                  .mistake(Vec3{3, -8, 0}, "Each arm is half of r.")
                  .mistake(Vec3{3, 4, 0}, "The spins' part has the wrong sign: it is −ω × r."));
  for (int n = 0; n < trials; ++n) {
    const Surfel i = any_surfel();
    Surfel j = any_surfel();
    j.spin = i.spin;
    j.velocity = i.velocity + glm::cross(i.spin, j.position - i.position);
    given("two points of one rigid body{}{}", next_line, describe(i, j));
    EXPECT_THAT(slip(i, j), IsVelocity(Vec3{0}));
  }
}

TEST(ViscousLoad, RubsAtTheHalfWayPoint) {
  given("{}{}c = 16 N·s/m, b = 0, R = 4 m", describe(wheel_i, wheel_j), next_line);
  const CoupleLoad load = viscous_load(wheel_i, wheel_j, {16, 0, 4});
  EXPECT_THAT(load.force,
              IsForce({27, -36, 0}).mistake(Vec3{48, -64, 0}, "Multiply by the weight."));
  EXPECT_THAT(load.torque_i, IsTorque("i", {0, 0, -36}).otherwise("The arm from i is r/2."));
  EXPECT_THAT(load.torque_j,
              IsTorque("j", {0, 0, -36})
                  .because("For j the arm and the force are both reversed, so the torque is not."));
}

TEST(ViscousLoad, EvensOutTheSpins) {
  given("{}{}c = 0, b = 16 N·m·s, R = 4 m", describe(wheel_i, wheel_j), next_line);
  const CoupleLoad load = viscous_load(wheel_i, wheel_j, {0, 16, 4});
  EXPECT_THAT(load.torque_i, IsTorque("i", {0, 0, 18}).otherwise("The slower one is sped up."));
  EXPECT_THAT(load.torque_j, IsTorque("j", {0, 0, -18}).otherwise("The faster one is slowed."));
}

TEST(WithViscosity, AddsToTheLoadsThatItIsGiven) {
  given("{}{}c = b = 16, R = 4 m, and every component of the loads is 1 to start with",
        describe(wheel_i, wheel_j), next_line);
  const std::vector<Load> loads =
      with_viscosity(std::vector<Load>(2, {Vec3{1}, Vec3{1}}), {16, 16, 4},
                     std::vector{wheel_i, wheel_j}, all_pairs(2));
  ASSERT_THAT(loads.size(), IsCount("loads", 2).because("Return the list that you were given."));
  EXPECT_THAT(loads[0].force,
              IsForce({28, -35, 1})
                  .mistake(Vec3{27, -36, 0}, "Add to the loads, and do not replace them."));
  EXPECT_THAT(loads[1].force, IsForce({-26, 37, 1}).otherwise("j feels the opposite force."));
  EXPECT_THAT(loads[0].torque, IsTorque("i", {1, 1, -17}));
  EXPECT_THAT(loads[1].torque, IsTorque("j", {1, 1, -53}).otherwise("j has its own torque."));
}

}  // namespace
}  // namespace plab::oriented_surfaces
