// No loop: a logarithm counts the hops, and partial sums of the series skip them.
#include "bouncing.hpp"

namespace plab::bouncing {

double rest_time(const State& start, const Ball& ball, double g) {
  const double e = ball.restitution;
  return impact_time(start, ball, g) -
         2 * e * impact_state(start, ball, g).velocity.y / (g * (1 - e));
}

Vec3 rest_position(const State& start, const Ball& ball, double g) {
  const State hit = impact_state(start, ball, g);
  const double ratio = ball.restitution * ball.slip;
  return hit.position +
         Vec3{1, 0, 1} * hit.velocity * (-2 * hit.velocity.y / g * ratio / (1 - ratio));
}

State bouncing_state(const State& start, const Ball& ball, double g, double t) {
  const Vec3 gravity{0, -g, 0};
  const double first = impact_time(start, ball, g);
  if (t < first) {
    return {free_fall_position(start, gravity, t), free_fall_velocity(start, gravity, t)};
  }
  const double last = rest_time(start, ball, g);
  const Vec3 end = rest_position(start, ball, g);
  if (t >= last) return {end, Vec3{0}};

  const double e = ball.restitution;
  const double n = std::floor(std::log((last - t) / (last - first)) / std::log(e));
  const double en = std::pow(e, n);
  const double sn = std::pow(ball.slip, n);
  const State hit = impact_state(start, ball, g);
  const State hop{end + (hit.position - end) * en * sn,
                  rebound_velocity(hit.velocity, ball) * Vec3{sn, en, sn}};
  const double since = t - (last - (last - first) * en);
  return {free_fall_position(hop, gravity, since), free_fall_velocity(hop, gravity, since)};
}

}  // namespace plab::bouncing
