// Asks stage 2 for every impact, and sums the series term by term.
#include "bouncing.hpp"

namespace plab::bouncing {

namespace {

/// Follows the ball for `t` seconds, or until its hops are too small to see. Returns the time used.
double follow(State& state, const Ball& ball, double g, double t) {
  double used = 0;
  do {
    const double flight = impact_time(state, ball, g);
    if (used + flight > t) break;
    used += flight;
    state = impact_state(state, ball, g);
    state.position.y = ball.radius;
    state.velocity = rebound_velocity(state.velocity, ball);
  } while (state.velocity.y > 1e-9);
  return used;
}

}  // namespace

double rest_time(const State& start, const Ball& ball, double g) {
  State state = start;
  return follow(state, ball, g, HUGE_VAL);
}

Vec3 rest_position(const State& start, const Ball& ball, double g) {
  State state = start;
  follow(state, ball, g, HUGE_VAL);
  return state.position;
}

State bouncing_state(const State& start, const Ball& ball, double g, double t) {
  State state = start;
  const double left = t - follow(state, ball, g, t);
  if (t >= rest_time(start, ball, g)) return {state.position, Vec3{0}};
  return {free_fall_position(state, {0, -g, 0}, left), free_fall_velocity(state, {0, -g, 0}, left)};
}

}  // namespace plab::bouncing
