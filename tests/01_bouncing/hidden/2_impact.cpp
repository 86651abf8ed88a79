#include "throws.hpp"

namespace plab::bouncing {
namespace {

TEST(Impact, FindsTheLandingThatAThrowWasBuiltFrom) {
  for (int i = 0; i < trials; ++i) {
    // Run a landing backwards, for less than the whole hop.
    const auto [unused, ball, g] = any_throw();
    const State landing{{any_number(-5, 5), ball.radius, any_number(-5, 5)},
                        {any_number(-5, 5), any_number(-20, -1), any_number(-5, 5)}};
    const double t = any_number(0.05, 0.95) * -2 * landing.velocity.y / g;
    const Vec3 velocity = landing.velocity + Vec3{0, g * t, 0};
    const State start{landing.position - (velocity + landing.velocity) * (t / 2), velocity};
    given("{}", describe(Throw{start, ball, g}));
    EXPECT_THAT(impact_time(start, ball, g), IsTime(t));
    EXPECT_THAT(impact_state(start, ball, g).position, IsPosition(landing.position));
    EXPECT_THAT(impact_state(start, ball, g).velocity, IsVelocity(landing.velocity));
  }
}

TEST(ReboundVelocity, HoldsForAnyBall) {
  for (int i = 0; i < trials; ++i) {
    const Ball ball{0.1, i == 0 ? 0 : any_number(0, 0.99), i == 1 ? 0 : any_number(0, 1)};
    const Vec3 v{any_number(-9, 9), any_number(-9, -0.1), any_number(-9, 9)};
    given("velocity {} m/s, {}", v, describe(ball));
    EXPECT_THAT(rebound_velocity(v, ball),
                IsVelocity(v * Vec3{ball.slip, -ball.restitution, ball.slip}));
  }
}

}  // namespace
}  // namespace plab::bouncing
