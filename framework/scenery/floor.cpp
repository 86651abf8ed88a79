#include "scenery/floor.hpp"

namespace plab {

Floor::Floor(Color light, Color dark, Pattern pattern, Vec3 to_sun)
    : to_sun_{glm::normalize(glm::vec3{to_sun})} {
  constexpr double half = 150;  // m
  const bool tiles = pattern == Pattern::tiles;
  Mesh mesh{{{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}},
            {{0, 1, 2}, {0, 2, 3}}};
  for (const Vec3& p : mesh.positions) {
    surface_.uvs.emplace_back(tiles ? Vec2{p.x, p.z} / 2.0 : 0.7 * Vec2{p.x + p.z, p.x - p.z});
  }
  surface_.mesh = std::make_shared<Mesh>(std::move(mesh));
  surface_.material.gloss = 0;
  surface_.material.texture = paint_texture(256, 256, [=](Vec2 uv) {
    const int stripes = (uv.x < 0.5 ? 1 : 0) + (uv.y < 0.5 ? 1 : 0);
    return blend(light, dark, tiles ? stripes % 2 : stripes / 2.0);
  });
}

void Floor::draw(DrawList& list, double travelled) const {
  list.backdrop = Backdrop::day;
  list.sun = to_sun_;
  list.haze = 45;
  list.surfaces.emplace_back(surface_).transform[3].z = -std::fmod(travelled, 2);
}

}  // namespace plab
