#include "systems.hpp"

namespace plab::integration {
namespace {

TEST(GravityForce, IsMassTimesGravity) {
  given("mass 3 kg, gravity (1, -10, 2) m/s²");
  EXPECT_THAT(gravity_force(3, {1, -10, 2}),
              IsForce({3, -30, 6})
                  .mistake(Vec3{1, -10, 2}, "That is an acceleration. A force needs the mass."));
  given("mass 0.4 kg, gravity (0.5, -9.8, 1.5) m/s²");
  EXPECT_THAT(gravity_force(0.4, {0.5, -9.8, 1.5}), IsForce({0.2, -3.92, 0.6}));
}

TEST(DragForce, OpposesMotionThroughTheAir) {
  Air air{2, 0, Vec3{0}};
  given("{}, velocity (3, 4, 0) m/s", describe(air));
  EXPECT_THAT(drag_force(air, {3, 4, 0}), IsForce({-6, -8, 0}));
  air = {0, 2, Vec3{0}};
  given("{}, velocity (3, 4, 0) m/s", describe(air));
  EXPECT_THAT(drag_force(air, {3, 4, 0}),
              IsForce({-30, -40, 0})
                  .mistake(Vec3{-18, -32, 0}, "w * w squares each component. You want ‖w‖ times w.")
                  .mistake(Vec3{-150, -200, 0}, "That grows as the speed cubed: w holds one ‖w‖."));
  air = {1, 2, {0, 0, 5}};
  given("{}, a particle at rest", describe(air));
  EXPECT_THAT(drag_force(air, Vec3{0}),
              IsForce({0, 0, 55})
                  .mistake(Vec3{0}, "A wind pushes a particle at rest. Use w = v − wind.")
                  .mistake(Vec3{0, 0, 5}, "Take the length of w, not that of the velocity."));
  given("{}, a particle that moves with the wind", describe(air));
  EXPECT_THAT(drag_force(air, air.wind), IsForce(Vec3{0}));
  air = {0.3, 0.8, {0.5, -0.25, 1.5}};
  given("{}, velocity (1.22, 0.65, 2.46) m/s", describe(air));
  EXPECT_THAT(drag_force(air, {1.22, 0.65, 2.46}), IsForce({-1.08, -1.35, -1.44}));
}

TEST(SpringForce, PullsWhenStretchedAndPushesWhenSqueezed) {
  const Spring spring{10, 2, 0};
  given("{}, a = (1, 0, 0) m, b = (4, 4, 0) m", describe(spring));
  EXPECT_THAT(
      spring_force(spring, {1, 0, 0}, {4, 4, 0}),
      IsForce({18, 24, 0})
          .mistake(Vec3{90, 120, 0}, "d is 5 m long. Divide it by its length to get a direction.")
          .mistake(Vec3{30, 40, 0},
                   "That is for a spring of no length. Take off the rest length."));
  given("{}, a = (0, 0, 0) m, b = (0, 0, 0.5) m", describe(spring));
  EXPECT_THAT(spring_force(spring, Vec3{0}, {0, 0, 0.5}),
              IsForce({0, 0, -15}).otherwise("A squeezed spring pushes its ends apart."));
  given("{}, a = b = (1, 2, 3) m", describe(spring));
  EXPECT_THAT(spring_force(spring, {1, 2, 3}, {1, 2, 3}),
              IsForce(Vec3{0}).otherwise("Ends that coincide feel no force."));
  const Spring soft{7.5, 0.9, 2.5};
  given("{},{}a = (0.5, -1.2, 0.3) m, b = (1.22, -0.3, 1.26) m", describe(soft), next_line);
  EXPECT_THAT(spring_force(soft, {0.5, -1.2, 0.3}, {1.22, -0.3, 1.26}), IsForce({2.16, 2.7, 2.88}));
}

TEST(SpringForce, IsMinusTheGradientOfTheEnergy) {
  given("stiffness 10 N/m, rest length 2 m, a = (1, 0, 0) m, b = (4, 4, 0) m");
  EXPECT_THAT(spring_energy({10, 2, 0}, {1, 0, 0}, {4, 4, 0}),
              IsEnergy(45)
                  .mistake(125, "Only the stretch stores energy. Take off the rest length.")
                  .mistake(15, "The stretch must be squared."));
  given("stiffness 10 N/m, rest length 2 m, a = b = (1, 0, 0) m");
  EXPECT_THAT(
      spring_energy({10, 2, 0}, {1, 0, 0}, {1, 0, 0}),
      IsEnergy(20).because("A spring that is squeezed flat has no direction, but it has energy."));
  for (int i = 0; i < trials; ++i) {
    const Spring spring = any_spring();
    const Vec3 a = any_vector(2);
    const Vec3 b = a + any_vector(2) + Vec3{0, 3, 0};
    given("{},{}a = {} m, b = {} m", describe(spring), next_line, a, b);
    const auto energy = [&](Vec3 end) { return spring_energy(spring, end, b); };
    EXPECT_THAT(spring_force(spring, a, b),
                IsForce(-numeric_gradient(energy, a))
                    .within(1e-5)
                    .otherwise("The expected force comes from your own energy. They disagree."));
  }
}

TEST(DampingForce, ResistsOnlyAChangeOfLength) {
  const Spring spring{10, 1, 3};
  const auto force = [&](const Particle& a, const Particle& b) {
    given("{},{}a {}, b {}", describe(spring), next_line, describe(a), describe(b));
    return damping_force(spring, a, b);
  };
  const Vec3 end{2, 0, 0};
  EXPECT_THAT(force({}, {end, {5, 0, 0}}),
              IsForce({15, 0, 0})
                  .mistake(Vec3{60, 0, 0}, "u must have length 1. Divide d by its length.")
                  .mistake(Vec3{50, 0, 0}, "Use the spring's damping, not its stiffness."));
  EXPECT_THAT(force({}, {end, {0, 5, 0}}),
              IsForce(Vec3{0}).otherwise("This spring turns, and keeps its length. Use only the "
                                         "part of the velocity along u."));
  EXPECT_THAT(force({Vec3{0}, {5, 0, 0}}, {end, {5, 0, 0}}),
              IsForce(Vec3{0}).otherwise("Both ends move together. Use their relative velocity."));
  EXPECT_THAT(force({end, {1, 0, 0}}, {end, Vec3{0}}),
              IsForce(Vec3{0}).otherwise("Ends that coincide feel no force."));
  // The ends are 1.5 m apart along u = (0.48, 0.6, 0.64), and part at 0.26 m/s.
  const Spring soft{7.5, 0.9, 2.5};
  const Particle first{{0.5, -1.2, 0.3}, {0.5, -0.25, 1.5}};
  const Particle second{{1.22, -0.3, 1.26}, {1.75, 0.25, 0.5}};
  given("{},{}a {},{}b {}", describe(soft), next_line, describe(first), next_line,
        describe(second));
  EXPECT_THAT(
      damping_force(soft, first, second),
      IsForce({0.312, 0.39, 0.416})
          .otherwise("u points from a to b. A dot product is glm::dot, and gives one number."));
}

}  // namespace
}  // namespace plab::integration
