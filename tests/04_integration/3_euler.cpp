#include "steps.hpp"

namespace plab::integration {
namespace {

IsQuantity IsVelocityAfterEulerStep() {
  return IsVelocity(along_x(1))
      .mistake(along_x(-1), "The acceleration must be multiplied by h.")
      .mistake(along_x(-2), "That acceleration is from after the move. Use the one at the start.")
      .mistake(along_x(3), "The velocity has not changed. Do you change a copy of the particle?");
}

IsQuantity IsVelocityAfterPushAtStart() {
  return IsVelocity(along_x(2))
      .mistake(along_x(18), "Ask for the acceleration at the start of the step, at t.")
      .mistake(Vec3{0}, "Pass the time t on to `a`.");
}

TEST(ExplicitEulerStep, MatchesAStepWorkedByHand) {
  const Particle next = WorkedStep{explicit_euler_step}.result;
  EXPECT_THAT(next.velocity, IsVelocityAfterEulerStep());
  EXPECT_THAT(
      next.position,
      IsPosition(along_x(2.5))
          .mistake(along_x(1.5), "You moved with the new velocity. This method uses the old.")
          .mistake(along_x(2), "Euler's method has no ½h²a term.")
          .mistake(along_x(4), "The velocity must be multiplied by h."));
  EXPECT_THAT(velocity_under_timed_push(explicit_euler_step), IsVelocityAfterPushAtStart());
  expect_worked_step_to_scale(explicit_euler_step);
}

TEST(ExplicitEulerStep, HasOrderOneAndCallsOnce) {
  expect_coasting_with_calls(explicit_euler_step, 1);
  EXPECT_THAT(measured_order(explicit_euler_step), HasOrder(1));
}

TEST(SemiImplicitEulerStep, MatchesAStepWorkedByHand) {
  const Particle next = WorkedStep{semi_implicit_euler_step}.result;
  EXPECT_THAT(next.velocity, IsVelocityAfterEulerStep());
  EXPECT_THAT(next.position,
              IsPosition(along_x(1.5))
                  .mistake(along_x(2.5),
                           "You moved with the old velocity, so this is explicit Euler again."));
  EXPECT_THAT(velocity_under_timed_push(semi_implicit_euler_step), IsVelocityAfterPushAtStart());
  expect_worked_step_to_scale(semi_implicit_euler_step);
}

TEST(SemiImplicitEulerStep, HasOrderOneAndCallsOnce) {
  expect_coasting_with_calls(semi_implicit_euler_step, 1);
  EXPECT_THAT(measured_order(semi_implicit_euler_step), HasOrder(1));
}

}  // namespace
}  // namespace plab::integration
