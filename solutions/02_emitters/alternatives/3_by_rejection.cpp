// Draws from a cube until a point is inside. The basis is that of Duff et al. (2017).
#include "emitters.hpp"

namespace plab::emitters {

Vec3 in_ball(double radius, Random& random) {
  for (;;) {
    const Vec3 point = random.uniform(Vec3{-1}, Vec3{1});
    if (glm::dot(point, point) <= 1) return radius * point;
  }
}

Vec3 on_sphere(Random& random) {
  return glm::normalize(in_ball(1, random));
}

Basis basis_around(Vec3 axis) {
  const double sign = std::copysign(1.0, axis.z);
  const double a = -1 / (sign + axis.z);
  const double b = axis.x * axis.y * a;
  return {{1 + sign * axis.x * axis.x * a, sign * b, -sign * axis.x},
          {b, sign + axis.y * axis.y * a, -axis.y}};
}

Vec3 in_cone(Vec3 axis, double half_angle, Random& random) {
  if (half_angle == 0) return axis;
  const double least = std::cos(half_angle);
  for (;;) {
    const Vec3 direction = on_sphere(random);
    if (glm::dot(direction, axis) >= least) return direction;
  }
}

Vec3 cosine_direction(Vec3 normal, Random& random) {
  return glm::normalize(normal + on_sphere(random));
}

}  // namespace plab::emitters
