#include "matrices.hpp"

namespace plab::integration {
namespace {

TEST(SpringJacobian, IsStiffOnlyAlongASqueezedSpring) {
  for (int i = 0; i < trials; ++i) {
    const Spring spring = any_spring();
    const Vec3 a = any_vector(5);
    const Vec3 u = any_direction();
    const Vec3 b = a + any_number(0.1, 0.99) * spring.rest_length * u;
    given("{}, a = {} m, b = {} m", describe(spring), a, b);
    EXPECT_THAT(spring_jacobian(spring, a, b),
                IsJacobian(spring.stiffness * Mat3{u.x * u, u.y * u, u.z * u}, "N/m"));
  }
}

TEST(Linearise, IsTheDerivativeOfTheNetForces) {
  for (int trial = 0; trial < 10; ++trial) {
    System system = any_system();
    system.inertias[trial % 4].pinned = true;
    const State state = any_state(4);
    for (auto& [a, b, spring] : system.links) {
      spring.rest_length = any_number(0, 0.9) * glm::distance(state[a].position, state[b].position);
    }
    System undamped = system;
    for (Link& link : undamped.links) link.spring.damping = 0;

    given("{}", describe(system, state));
    const Linearisation near = linearise(system, state);
    for (std::size_t place = 0; place < 16; ++place) {
      const std::size_t i = place / 4;
      const std::size_t j = place % 4;
      const auto force = [&](const System& within, const Particle& particle) {
        State changed = state;
        changed[j] = particle;
        return net_forces(within, changed)[i];
      };
      const auto by_x = [&](Vec3 x) { return force(undamped, {x, state[j].velocity}); };
      const auto by_v = [&](Vec3 v) { return force(system, {state[j].position, v}); };
      given("{}{}block ({}, {})", describe(system, state), next_line, i, j);
      EXPECT_THAT(one_each(near.forces, 4)[i], IsForce(force(system, state[j])));
      EXPECT_THAT(block_at(near.by_position, i, j),
                  IsJacobian(numeric_jacobian(by_x, state[j].position), "N/m").within(1e-4));
      EXPECT_THAT(block_at(near.by_velocity, i, j),
                  IsJacobian(numeric_jacobian(by_v, state[j].velocity), "N·s/m").within(1e-4));
    }
  }
}

}  // namespace
}  // namespace plab::integration
