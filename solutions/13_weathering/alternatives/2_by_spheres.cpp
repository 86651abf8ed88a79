// A cosine law from a sphere that touches the surface, and a disc by rejection.
#include "weathering.hpp"

namespace plab::weathering {

Ray from_point(Vec3 position, const Cone& cone, Random& random) {
  return {position, -emitters::in_cone(-cone.axis, cone.half_angle, random)};
}

Ray from_area(Vec3 corner, Vec3 u, Vec3 v, Random& random) {
  const Vec3 direction =
      glm::normalize(glm::normalize(glm::cross(u, v)) + emitters::on_sphere(random));
  const Vec3 shares = random.uniform(Vec3{0}, Vec3{1});
  return {corner + shares.z * u + shares.x * v, direction};
}

Ray from_sky(Vec3 centre, double radius, const Cone& cone, Random& random) {
  const Vec3 d = from_point(centre, cone, random).direction;
  const emitters::Basis basis = emitters::basis_around(-d);
  for (;;) {
    const Vec3 q = random.uniform(Vec3{-1}, Vec3{1});
    if (q.x * q.x + q.y * q.y <= 1)
      return {centre + radius * (q.x * basis.v + q.y * basis.u - d), d};
  }
}

}  // namespace plab::weathering
