// The rebound is drawn first, and a for loop keeps the cap.
#include "weathering.hpp"

namespace plab::weathering {

Stop stop_at(const World& world, const Skin& skin, const Hit& hit, const Chances& chances,
             Random& random) {
  const Vec3 velocity = rebound(world, hit, random).velocity;
  const std::optional<std::size_t> index = nearest_surfel(skin, hit.position, hit.normal);
  const Chances k = after_hit(chances, (index ? skin.surfels.at(*index) : Surfel{}).reflectance);
  const Motion motion = draw_motion(k, random);
  return {hit, index, k, motion, motion < Motion::flow ? velocity : Vec3{0}};
}

std::optional<Hit> next_hit(const World& world, const Stop& stop, Random& random) {
  if (stop.motion == Motion::settled) return {};
  if (stop.motion == Motion::flow) return flow(world, stop.hit, random);
  const State start{rebound(world, stop.hit, random).position, stop.velocity};
  if (stop.motion == Motion::parabolic) return fly_parabola(world, start);
  return fly_straight(world, {start.position, start.velocity / glm::length(start.velocity)});
}

std::vector<Stop> trace(const World& world, const Skin& skin, const Ray& ray, Chances chances,
                        Random& random) {
  std::vector<Stop> path;
  for (int n = 0; n < world.most_hits; ++n) {
    const std::optional<Hit> hit =
        n == 0 ? fly_straight(world, ray) : next_hit(world, path.back(), random);
    if (!hit) return path;
    path.push_back(stop_at(world, skin, *hit, n == 0 ? chances : path.back().chances, random));
  }
  path.back().motion = Motion::settled;
  path.back().velocity = {};
  return path;
}

}  // namespace plab::weathering
