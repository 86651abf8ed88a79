// No recursion: rays wait on a stack, each with the factor that its light is multiplied by.
#include "implicit_surfaces.hpp"

namespace plab::implicit_surfaces {

Vec3 matt_light(const World& world, Vec3 point, Vec3 n, Vec3 color) {
  const double seen = world.first_hit({point + world.lift * n, world.to_sun}) ? 0 : 1;
  return color * world.ambient +
         seen * std::max(glm::dot(n, world.to_sun), 0.0) * color * world.sunlight;
}

Vec3 radiance(const World& world, const Ray& ray, int depth, double share) {
  struct Waiting {
    Ray ray;
    int depth;
    double share;
    Vec3 factor;
  };
  Vec3 sum{0};
  for (std::vector<Waiting> stack{{ray, depth, share, Vec3{1}}}; !stack.empty();) {
    Waiting now = stack.back();
    stack.pop_back();
    const Vec3 d = now.ray.direction;
    const std::optional<Hit> hit = world.first_hit(now.ray);
    if (!hit || now.depth < 1 || now.share < world.faintest) {
      sum += now.factor * world.sky(d);
      continue;
    }
    const Finish& finish = hit->finish;
    const Vec3 x = now.ray.at(hit->distance);
    const Vec3 n = glm::dot(d, hit->normal) > 0 ? -hit->normal : hit->normal;
    const auto send = [&](Vec3 way, double part, Vec3 tint) {
      const Vec3 start = x + std::copysign(world.lift, glm::dot(way, n)) * n;
      stack.push_back({{start, way}, now.depth - 1, now.share * part, now.factor * part * tint});
    };
    if (finish.clear) {
      const double ratio = n == hit->normal ? 1 / finish.index : finish.index;
      const Vec3 kept = n == hit->normal ? Vec3{1} : glm::exp(-hit->distance * finish.absorption);
      send(reflected(d, n), reflectance(d, n, ratio), kept);
      if (const auto way = refracted(d, n, ratio)) send(*way, 1 - reflectance(d, n, ratio), kept);
    } else {
      sum += now.factor * (1 - finish.mirror) * matt_light(world, x, n, finish.color);
      if (finish.mirror > 0) send(reflected(d, n), finish.mirror, finish.color);
    }
  }
  return sum;
}

}  // namespace plab::implicit_surfaces
