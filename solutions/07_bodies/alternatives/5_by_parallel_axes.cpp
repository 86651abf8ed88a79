// Sums about the origin, and then moves to the centre by the parallel-axis theorem.
#include "bodies.hpp"

namespace plab::bodies {

Vec3 centre_of_mass(std::span<const Vec3> points, std::span<const double> masses) {
  Vec3 centre{0};
  double mass = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    mass += masses[i];
    centre += masses[i] / mass * (points[i] - centre);
  }
  return centre;
}

Mat3 inertia_tensor(std::span<const Vec3> points, std::span<const double> masses) {
  const Vec3 c = centre_of_mass(points, masses);
  Mat3 spread{0};
  for (std::size_t i = 0; i < points.size(); ++i) {
    spread += masses[i] * (glm::outerProduct(points[i], points[i]) - glm::outerProduct(c, c));
  }
  return Mat3{spread[0][0] + spread[1][1] + spread[2][2]} - spread;
}

RigidBody frozen(const State& state, std::span<const double> masses) {
  std::vector<Vec3> points, velocities;
  double mass = 0;
  Vec3 about_origin{0};
  for (std::size_t i = 0; i < state.size(); ++i) {
    points.push_back(state[i].position);
    velocities.push_back(state[i].velocity);
    mass += masses[i];
    about_origin += masses[i] * glm::cross(points[i], velocities[i]);
  }
  const Vec3 c = centre_of_mass(points, masses);
  const Vec3 v = centre_of_mass(velocities, masses);
  return {mass, inertia_tensor(points, masses),        c, {1, 0, 0, 0},
          v,    about_origin - mass * glm::cross(c, v)};
}

}  // namespace plab::bodies
