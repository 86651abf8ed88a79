// Cross products in place of a projection, and a loop over the three probes.
#include "weathering.hpp"

namespace plab::weathering {

std::optional<Vec3> flow_heading(const World& world, const Hit& at, Random& random) {
  Vec3 pull = world.gravity / glm::length(world.gravity) + at.lean;
  if (world.wander > 0) pull -= world.wander * emitters::in_cone(at.normal, pi, random);
  const Vec3 part = glm::cross(glm::cross(at.normal, pull), at.normal);
  const double length = glm::length(part);
  if (length >= 1e-9) return part / length;
  return {};
}

std::optional<Hit> creep(const World& world, const Hit& at, Vec3 heading) {
  const double s = world.stride;
  const auto point = [&](Vec2 q) { return at.position + q.x * heading + q.y * at.normal; };
  const std::array<Vec2, 4> corners{{{0, world.lift}, {s, world.lift}, {s, -s}, {-s, -s}}};
  std::optional<Hit> hit;
  for (std::size_t i = 0; i < 3 && !hit; ++i)
    hit = world.cast(point(corners[i]), point(corners[i + 1]));
  return hit;
}

std::optional<Hit> flow(const World& world, const Hit& at, Random& random) {
  const std::optional<Vec3> t = flow_heading(world, at, random);
  if (!t) return at;
  Hit last{at.position + *t * world.stride, at.normal};
  if (std::optional<Hit> next = creep(world, at, *t)) {
    if (glm::dot(next->normal, world.gravity) <= world.cling * glm::length(world.gravity))
      return next;
    last = *next;
  }
  return fly_parabola(world, {last.position + last.normal * world.lift, {}});
}

}  // namespace plab::weathering
