// Draws the foam, spray and mist of the water creature.
#pragma once

#include "../simulation/surface_water.hpp"

namespace plab::implicit_surfaces {

inline void draw_foam(DrawList& list, const SurfaceWater& water, const AnimatedBody& body) {
  const Vec3 eye = list.viewpoint().eye;
  StreakBatch foam{.brightness = 1};
  for (const Stream& s : water.streams) {
    const Vec3 n = body.normal(s.point.face), head = s.position + 0.016 * n;
    // Those on the far side are seen through the water.
    const double alpha = fade_in_out(s, 0.3) * (glm::dot(n, eye - head) > 0 ? 0.7 : 0.1);
    // The tail is found on the surface too, since a tangent would stick out of a toe.
    MeshPoint behind = s.point;
    body.slide(behind, -0.1 * s.velocity);
    const Vec3 tail = body.position(behind) + 0.016 * body.normal(behind.face);
    foam.streaks.push_back({head, tail, 0.004F, 0.001F, with_alpha(rgb(0xd8f6ff), alpha),
                            with_alpha(rgb(0x50c0ff), 0)});
  }
  list.streak_batches.push_back(std::move(foam));
}

inline void draw_spray(DrawList& list, const SurfaceWater& water) {
  StreakBatch spray{.brightness = 1.5F};
  for (const Droplet& s : water.spray) {
    // The largest drops reflect the sun, and the others have the colour of the sky.
    const Color color = s.radius > 0.0027 ? rgb(0xffd8a0) : rgb(0xb0e0ff);
    const auto radius = static_cast<float>(s.radius);
    spray.streaks.push_back({s.position, s.position - 0.014 * s.velocity, radius, radius / 2,
                             with_alpha(color, 0.7 * fade_in_out(s, 0.25)), with_alpha(color, 0)});
  }
  list.streak_batches.push_back(std::move(spray));
}

inline void draw_mist(DrawList& list, const SurfaceWater& water) {
  SpriteBatch mist{.blend = Blend::additive};
  for (const Droplet& s : water.mist) {
    // Keep it above the sea, which would cut it off along a straight line.
    const double width = s.radius * (0.6 + s.age), height = std::min(width, 2 * s.position.y + 0.1);
    mist.sprites.push_back(
        {s.position, Vec2{width, height}, with_alpha(rgb(0x9cc8f0), 0.05 * fade_in_out(s, 0.4))});
  }
  list.sprite_batches.push_back(std::move(mist));
}

}  // namespace plab::implicit_surfaces
