#pragma once

#include "core/random.hpp"
#include "geometry/models.hpp"
#include "scene/draw_list.hpp"
#include "scenery/noise.hpp"
#include "scenery/terrain.hpp"

namespace plab::emitters {

/// A town by a lake at night, with hills behind it.
class Town {
 public:
  Town() {
    const auto height = [](Vec3 p) {
      return glm::smoothstep(45.0, 220.0, -p.z) * (22 + 16 * sine_noise(p / 110.0));
    };
    land_ = terrain(600, height, [](Vec3 p) { return p.z > -12 ? rgb(0x24406c) : rgb(0x30483c); });
    const auto box = std::make_shared<Mesh>(box_mesh({{-0.5, 0, -0.5}, {0.5, 1, 0.5}}));
    houses_ = {{box, {.color = rgb(0x7880a0), .gloss = 0}},
               {box, {.color = rgb(0xffd080), .glow = 1}}};
    Random random{7};
    for (int house = 0; house < 110; ++house) {
      const Vec3 foot = random.uniform({-125, 0, -44}, {125, 0, -16});
      const double tallest = 6 + 13 * std::exp(-foot.x * foot.x / 2500);
      const Vec3 size = glm::floor(random.uniform({4, 3, 4}, {8, tallest, 7}));
      houses_[0].copies.push_back({foot, {1, 0, 0, 0}, size});
      for (int window = 0; window < size.x * size.y / 5; ++window) {
        const Vec3 cell = glm::floor(random.uniform({1, 1, 0}, {size.x, size.y, 0}));
        houses_[1].copies.push_back(
            {foot + cell + Vec3{-size.x / 2, 0, size.z / 2}, {1, 0, 0, 0}, {0.45F, 0.5F, 0.2F}});
      }
    }
  }

  void draw(DrawList& list) const {
    list.backdrop = Backdrop::night;
    list.haze = 500;
    list.surfaces.push_back(land_);
    list.mesh_batches = houses_;
  }

 private:
  Surface land_;
  std::vector<MeshBatch> houses_;  ///< The walls, and the lit windows.
};

}  // namespace plab::emitters
