// Up to four hot-air balloons above green hills.
#pragma once

#include "boids.hpp"
#include "geometry/models.hpp"
#include "scene/draw_list.hpp"
#include "scenery/noise.hpp"
#include "scenery/parametric_surface.hpp"
#include "scenery/terrain.hpp"

namespace plab::boids {

class BalloonScenery {
 public:
  void draw(DrawList& list, std::span<const Ball> balls) const {
    list.backdrop = Backdrop::day;
    list.haze = 600;
    list.surfaces.push_back(hills_);
    for (std::size_t i = 0; i < balls.size(); ++i) draw_balloon(list, balls[i], i);
  }

 private:
  /// Only the ball is an obstacle: the basket hangs below the birds' lane.
  void draw_balloon(DrawList& list, const Ball& ball, std::size_t i) const {
    const auto& [centre, radius] = ball;
    MeshBatch gores{gore_};
    for (int k = 0; k < 16; ++k) {
      gores.copies.push_back({centre, Turn{glm::angleAxis(k * pi / 8, Vec3{0, 1, 0})},
                              glm::vec3{static_cast<float>(radius)},
                              palette(k % 2 == 0   ? std::array{0, 7, 3, 4}[i]
                                      : i % 2 == 0 ? 2
                                                   : 5)});
    }
    list.mesh_batches.push_back(std::move(gores));
    const Vec3 basket = centre - Vec3{0, 1.5 * radius, 0};
    list.mesh_batches.emplace_back(baskets_).copies.push_back(
        {basket, {1, 0, 0, 0}, glm::vec3{1}, rgb(0x906038)});
    for (const Vec3& corner : {Vec3{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
      list.line(basket + 0.3 * corner, centre + radius * (0.45 * corner - Vec3{0, 0.77, 0}),
                rgb(0x403020), 1);
    }
  }

  /// A gore is one of the 16 panels of a balloon.
  static Vec3 on_gore(Vec2 uv) {
    const double ring = std::sin(pi * uv.y);
    return {ring * std::cos(uv.x * pi / 8), std::cos(pi * uv.y), ring * std::sin(uv.x * pi / 8)};
  }

  std::shared_ptr<const Mesh> gore_ = std::make_shared<Mesh>(parametric_mesh({17, 17}, on_gore));
  MeshBatch baskets_{std::make_shared<Mesh>(box_mesh({{-0.35, -0.55, -0.35}, {0.35, 0, 0.35}}))};
  Surface hills_ = terrain(
      1200, [](Vec3 p) { return 14 * sine_noise(p / 150.0, 3) - 10; },
      [](Vec3 p) { return blend(rgb(0x24542c), rgb(0x6c9440), 0.4 + 0.6 * sine_noise(p / 45.0)); });
};

}  // namespace plab::boids
