// A tiled floor under lamps. OpenGL draws it, and rays see a copy of it in mirrors and through
// glass.
#pragma once

#include "../simulation/ray_tracing.hpp"
#include "ray_traced_image.hpp"
#include "scene/props.hpp"

namespace plab::implicit_surfaces {

/// A round lamp in the sky. It fades from 1 along `middle` to 0 at an angle of about `size`, in
/// rad.
inline double lamp_brightness(Vec3 direction, Vec3 middle, double size) {
  return glm::smoothstep(1 - size * size / 2, 1 - size * size / 5, glm::dot(direction, middle));
}

struct TiledFloor {
  double tile = 0.5;       ///< m
  glm::ivec2 tiles{6, 4};  ///< On each side of the origin, along x and z.
  std::array<unsigned, 2> colors{0xe8e4dc, 0x4c6484};
  double faintest = 0.1;
  Vec3 to_sun = glm::normalize(Vec3{-0.45, 0.8, 0.4});

  void draw(DrawList& list) const {
    list.sun = to_sun;
    MeshBatch batch{unit_cube(), {.gloss = 0}};
    for (int x = -tiles.x; x < tiles.x; ++x) {
      for (int z = -tiles.y; z < tiles.y; ++z) {
        batch.copies.push_back({tile * Vec3{x + 0.5, 0, z + 0.5},
                                {1, 0, 0, 0},
                                tile * Vec3{1, 0.01, 1},
                                rgb(colors[(x + z) & 1])});
      }
    }
    list.mesh_batches.push_back(std::move(batch));
  }

  /// Draws the ray-traced object, which lies inside `bounding_balls`, and its shadow on the floor.
  void trace(DrawList& list, const RayTracedImage& image, const WrittenStages& written,
             const HitFunction& object, std::vector<Ball> bounding_balls, int depth = 6) const {
    const World world = world_with(object);
    for (std::size_t n = 0, count = bounding_balls.size(); n < count; ++n) {
      const Vec3 x = bounding_balls[n].centre;
      bounding_balls.push_back(
          {x - to_sun * (x.y / to_sun.y), bounding_balls[n].radius / to_sun.y});
    }
    const double sunny = world.ambient.g + to_sun.y * world.sunlight.g;
    list.quad_batches.push_back(image.traced(list.viewpoint(), bounding_balls, [&](const Ray& ray) {
      if (const auto light = light_along(written, world, object, ray, depth))
        return glm::dvec4{*light, 1};
      const double t = -ray.origin.y / ray.direction.y;
      if (!written.shading || !(t > 0 && t < 1e3)) return glm::dvec4{0};
      // OpenGL has drawn the floor already, so the shadow only darkens it.
      const Vec3 light = checked(matt_light, world, ray.at(t), {0, 1, 0}, Vec3{1});
      const double dark = 1 - light.g / sunny;
      return dark > 0.01 ? glm::dvec4{0, 0.003, 0.015, dark} : glm::dvec4{0};
    }));
  }

  /// The floor, the object and the sky, as rays see them. The light matches Backdrop::ground.
  World world_with(const HitFunction& object) const {
    const std::array tile_colors{light_of(colors[0]), light_of(colors[1])};
    const auto first_hit = [this, object, tile_colors](const Ray& ray) -> std::optional<Hit> {
      std::optional<Hit> hit = object(ray);
      const double t = -ray.origin.y / ray.direction.y;
      if (!(t > 0 && t < 1e3) || (hit && hit->distance < t)) return hit;
      const Vec2 place = Vec2{ray.at(t).x, ray.at(t).z} / tile;
      const double away = glm::length(place / Vec2{tiles});
      if (std::abs(place.x) > tiles.x || std::abs(place.y) > tiles.y) {
        return Hit{t, {0, 1, 0}, {Vec3{0.03, 0.07, 0.16} + 0.3 / (away * away)}};
      }
      const glm::ivec2 n{glm::floor(place)};
      return Hit{t, {0, 1, 0}, {tile_colors[(n.x + n.y) & 1]}};
    };
    const auto sky = [this](Vec3 d) {
      const Vec3 dome = glm::mix(Vec3{0.1, 0.17, 0.32}, Vec3{0.45, 0.58, 0.8}, std::abs(d.y));
      return dome + Vec3{14, 13, 11} * lamp_brightness(d, to_sun, 0.26) +
             Vec3{2.2, 2.6, 3.2} * lamp_brightness(d, {0.48, 0.6, -0.64}, 0.45);
    };
    const Vec3 sun{0.77, 0.71, 0.63}, ambient{0.27, 0.31, 0.4};
    return {first_hit, sky, to_sun, sun, ambient, 1e-4, faintest};
  }
};

}  // namespace plab::implicit_surfaces
