// Stage 13.4, flight. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

std::optional<Hit> fly_straight(const World& world, const Ray& ray) {
  // BEGIN SOLUTION
  return world.cast(ray.origin, ray.origin + world.range * ray.direction);
  // END SOLUTION
}

std::optional<Hit> fly_parabola(const World& world, const State& start) {
  // BEGIN SOLUTION
  Vec3 from = start.position;
  for (int n = 1; n <= world.chords; ++n) {
    const Vec3 to = bouncing::free_fall_position(start, world.gravity, n * world.chord_time);
    if (std::optional<Hit> hit = world.cast(from, to)) return hit;
    from = to;
  }
  return std::nullopt;
  // END SOLUTION
}

State rebound(const World& world, const Hit& hit, Random& random) {
  // BEGIN SOLUTION
  const Vec3 direction = emitters::cosine_direction(hit.normal, random);
  return {hit.position + world.lift * hit.normal, world.speed * direction};
  // END SOLUTION
}

}  // namespace plab::weathering
