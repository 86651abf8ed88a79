// Grassland around a water hole, with a few trees.
#pragma once

#include "core/random.hpp"
#include "geometry/models.hpp"
#include "scene/draw_list.hpp"
#include "scenery/noise.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::boids {

/// The height of the ground under a point, in m. The water is at y = 0.
inline double savanna_height(Vec3 p) {
  p.y = 0;
  const double r = glm::length(p);
  return 2.2 - 4.2 * std::exp(-r * r / 170) +
         glm::smoothstep(8.0, 26.0, r) * (2.4 + 3 * sine_noise(p / 24.0, 2)) +
         0.25 * sine_noise(p / 8.0, 2) +
         glm::smoothstep(60.0, 300.0, r) * (14 + 16 * sine_noise(p / 130.0));
}

inline Vec3 savanna_gradient(Vec3 p) {
  const Vec3 x{0.5, 0, 0};
  const Vec3 z{0, 0, 0.5};
  return {savanna_height(p + x) - savanna_height(p - x), 0,
          savanna_height(p + z) - savanna_height(p - z)};
}

class Savanna {
 public:
  void plant_trees(Random& random) {
    for (int i = 0; i < 70; ++i) {
      const double angle = random.uniform(0.85 * pi, 2.15 * pi);
      add_tree((42 + 0.04 * i * i) * Vec3{std::cos(angle), 0, std::sin(angle)}, random);
    }
  }

  void draw(DrawList& list) const {
    list.backdrop = Backdrop::day;
    list.sun = {-0.8, 0.38, 0.35};
    list.haze = 420;
    list.surfaces = {land_, water_};
    list.ellipsoids = crowns_;
    list.streak_batches.push_back(trunks_);
  }

 private:
  void add_tree(Vec3 foot, Random& random) {
    foot.y = savanna_height(foot) - 0.2;
    const Color bark = rgb(0x584030);
    const Vec3 fork = foot + Vec3{0.2, 2.2, 0};
    trunks_.streaks.push_back({fork, foot, 0.2F, 0.3F, bark, bark});
    for (int i = 0; i < 9; ++i) {
      const Vec3 tip = fork + random.uniform({-2.8, 2.2, -2.8}, {2.8, 3.2, 2.8});
      trunks_.streaks.push_back({tip, fork, 0.05F, 0.13F, bark, bark});
      crowns_.push_back({tip,
                         {1.7, 0.45, 1.7},
                         {1, 0, 0, 0},
                         blend(rgb(0x3c5c20), rgb(0x708830), random.uniform())});
    }
  }

  /// The cells are smallest where the animals run, so that their feet meet the mesh.
  static Vec3 ground_point(Vec2 uv) {
    const Vec2 s = 2.0 * uv - 1.0;
    const Vec2 p = s * (45.0 + 555.0 * s * s * s * s);
    return {p.x, savanna_height({p.x, 0, p.y}), p.y};
  }

  static Color ground_color(Vec3 p) {
    const Color dry = blend(rgb(0xdcb864), rgb(0xa8a048), 0.4 + 0.6 * sine_noise(p / 9.0));
    return blend(rgb(0x786044), blend(rgb(0x6c9838), dry, (p.y - 0.8) / 1.6), p.y / 0.6);
  }

  Surface land_ = painted_surface(parametric_mesh({131, 131}, ground_point), ground_color);
  Surface water_{std::make_shared<Mesh>(lathe_mesh({{16, 0}, {0, 0}})),
                 {rgb(0x5c9cc0), {}, 1, 0.6F}};
  StreakBatch trunks_{Blend::cutout, 1, true};
  std::vector<Ellipsoid> crowns_;
};

}  // namespace plab::boids
