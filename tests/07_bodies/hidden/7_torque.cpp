#include "solids.hpp"

namespace plab::bodies {
namespace {

TEST(BodyPoint, HasTheVelocityAtWhichAStepMovesIt) {
  for (int i = 0; i < trials; ++i) {
    const RigidBody body = any_body();
    const Vec3 local = any_vector(2);
    given("{},{}local {} m", describe(body), next_line, local);
    const Particle now = body_point(body, local);
    EXPECT_THAT(now.position, IsPosition(body.position + body.orientation * local));
    const Vec3 next = body_point(rigid_step(body, {}, 1e-6), local).position;
    EXPECT_THAT(now.velocity, IsVelocity((next - now.position) / 1e-6).within(1e-3));
  }
}

TEST(Struck, DoesTheWorkOfTheImpulseAtTheMeanVelocity) {
  for (int i = 0; i < trials; ++i) {
    const RigidBody body = any_body();
    const Vec3 local = any_vector(2);
    const Vec3 impulse = any_vector(4) + Vec3{5, 0, 0};
    given("{},{}an impulse of {} N·s at local {} m", describe(body), next_line, impulse, local);
    const Particle before = body_point(body, local);
    const RigidBody next = struck(body, before.position, impulse);
    EXPECT_THAT(next.velocity, IsVelocity(body.velocity + impulse / body.mass));
    const Vec3 mean = (before.velocity + body_point(next, local).velocity) / 2.0;
    EXPECT_THAT(kinetic_energy(next) - kinetic_energy(body), IsEnergy(glm::dot(impulse, mean)));
  }
}

TEST(NetLoad, OfNoPullsIsTheWeightAlone) {
  const RigidBody body = any_body();
  given("{},{}no pulls, gravity (1, -9, 2) m/s²", describe(body), next_line);
  const Load load = net_load(body, {}, {1, -9, 2});
  EXPECT_THAT(load.force, IsForce(body.mass * Vec3{1, -9, 2}));
  EXPECT_THAT(load.torque, IsQuantity("torque", "N·m", Vec3{0}));
}

}  // namespace
}  // namespace plab::bodies
