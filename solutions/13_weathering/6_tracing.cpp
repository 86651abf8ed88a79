// Stage 13.6, tracing. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Stop stop_at(const World& world, const Skin& skin, const Hit& hit, const Chances& chances,
             Random& random) {
  // BEGIN SOLUTION
  Stop stop{hit, nearest_surfel(skin, hit.position, hit.normal)};
  const Reflectance here = stop.surfel ? skin.surfels[*stop.surfel].reflectance : Reflectance{};
  stop.chances = after_hit(chances, here);
  stop.motion = draw_motion(stop.chances, random);
  if (stop.motion == Motion::straight || stop.motion == Motion::parabolic) {
    stop.velocity = rebound(world, hit, random).velocity;
  }
  return stop;
  // END SOLUTION
}

std::optional<Hit> next_hit(const World& world, const Stop& stop, Random& random) {
  // BEGIN SOLUTION
  const Vec3 start = stop.hit.position + world.lift * stop.hit.normal;
  switch (stop.motion) {
    case Motion::straight:
      return fly_straight(world, {start, glm::normalize(stop.velocity)});
    case Motion::parabolic:
      return fly_parabola(world, {start, stop.velocity});
    case Motion::flow:
      return flow(world, stop.hit, random);
    case Motion::settled:
      break;
  }
  return std::nullopt;
  // END SOLUTION
}

std::vector<Stop> trace(const World& world, const Skin& skin, const Ray& ray, Chances chances,
                        Random& random) {
  // BEGIN SOLUTION
  std::vector<Stop> path;
  std::optional<Hit> hit = fly_straight(world, ray);
  while (hit) {
    Stop& stop = path.emplace_back(stop_at(world, skin, *hit, chances, random));
    if (std::ssize(path) == world.most_hits) {
      stop.motion = Motion::settled;
      stop.velocity = Vec3{0};
    }
    chances = stop.chances;
    hit = next_hit(world, stop, random);
  }
  return path;
  // END SOLUTION
}

}  // namespace plab::weathering
