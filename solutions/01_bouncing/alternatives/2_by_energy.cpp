// Finds the landing speed from the energy first, and the time from that.
#include "bouncing.hpp"

namespace plab::bouncing {

State impact_state(const State& start, const Ball& ball, double g) {
  const double t = impact_time(start, ball, g);
  const Vec3 v = start.velocity;
  return {{start.position.x + v.x * t, ball.radius, start.position.z + v.z * t},
          {v.x, v.y - g * t, v.z}};
}

double impact_time(const State& start, const Ball& ball, double g) {
  const double top = start.position.y + std::pow(start.velocity.y, 2) / (2 * g);
  const double landing_speed = std::sqrt(2 * g * (top - ball.radius));
  return (landing_speed + start.velocity.y) / g;
}

Vec3 rebound_velocity(Vec3 velocity, const Ball& ball) {
  return velocity * Vec3{ball.slip, -ball.restitution, ball.slip};
}

}  // namespace plab::bouncing
