#include "systems.hpp"

namespace plab::integration {
namespace {

TEST(GravityAndDrag, HoldForAnyInput) {
  for (int i = 0; i < trials; ++i) {
    const double mass = any_number(0.1, 9);
    const Vec3 gravity = any_vector(12);
    given("mass {} kg, gravity {} m/s²", mass, gravity);
    EXPECT_THAT(gravity_force(mass, gravity) / mass, IsAcceleration(gravity));

    const Air air = any_air();
    const Vec3 heading = any_direction();
    const double speed = any_number(0.01, 20);
    given("{}, velocity {} m/s", describe(air), air.wind + speed * heading);
    EXPECT_THAT(drag_force(air, air.wind + speed * heading),
                IsForce(-speed * (air.linear + air.quadratic * speed) * heading));
  }
}

TEST(SpringAndDamper, HoldInAnyDirection) {
  for (int i = 0; i < trials; ++i) {
    const Spring spring = any_spring();
    const Vec3 u = any_direction();
    const double stretch = any_number(-0.9, 2) * spring.rest_length;
    const double rate = any_number(-5, 5);
    const Particle a = any_particle();
    const Particle b{a.position + (spring.rest_length + stretch) * u,
                     a.velocity + rate * u + glm::cross(u, any_vector(5))};
    given("{},{}a {}, b {}", describe(spring), next_line, describe(a), describe(b));
    EXPECT_THAT(spring_force(spring, a.position, b.position),
                IsForce(spring.stiffness * stretch * u));
    EXPECT_THAT(spring_energy(spring, a.position, b.position),
                IsEnergy(spring.stiffness * stretch * stretch / 2));
    EXPECT_THAT(damping_force(spring, a, b), IsForce(spring.damping * rate * u));
  }
}

}  // namespace
}  // namespace plab::integration
