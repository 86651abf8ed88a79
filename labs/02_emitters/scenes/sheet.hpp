// Ground for the scenes.
#pragma once

#include "scene/scene.hpp"

namespace plab::emitters {

/// A surface over the unit square, cut into `cells` × `cells`, with a colour for each place on it.
inline Surface sheet(int cells, const std::function<Vec3(Vec2)>& place,
                     const std::function<Color(Vec3)>& color) {
  Mesh mesh;
  Surface surface;
  const std::uint32_t side = cells + 1;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      mesh.positions.push_back(place(Vec2{column, row} / static_cast<double>(cells)));
      surface.colors.push_back(color(mesh.positions.back()));
      if (row == 0 || column == 0) continue;
      const std::uint32_t at = row * side + column;
      mesh.faces.push_back({at, at - side, at - side - 1});
      mesh.faces.push_back({at, at - side - 1, at - 1});
    }
  }
  surface.mesh = std::make_shared<Mesh>(std::move(mesh));
  surface.material.gloss = 0;
  return surface;
}

/// Smooth bumps about 1 across, mostly from −1 to 1, with finer ones on them.
inline double bumps(Vec3 p, int layers = 4) {
  double sum = 0;
  for (int layer = 0; layer < layers; ++layer) {
    sum += std::sin(2 * p.x + 1.3 * std::sin(1.7 * p.z + layer)) * std::cos(2 * p.z + p.y) /
           (1 << layer);
    p = Vec3{1.6 * p.z + 1.2 * p.y + 1, 2 * p.x, 1.2 * p.z - 1.6 * p.y + 0.9 * p.x + 2};
  }
  return 0.7 * sum;
}

/// Land to `reach` from the middle, where its cells are smallest.
inline Surface land(double reach, const std::function<double(Vec3)>& height,
                    const std::function<Color(Vec3)>& color) {
  const auto place = [&](Vec2 uv) {
    const Vec2 out = 2.0 * uv - 1.0;
    const Vec3 flat = reach * Vec3{out.x * std::abs(out.x), 0, out.y * std::abs(out.y)};
    return flat + Vec3{0, height(flat), 0};
  };
  return sheet(80, place, color);
}

}  // namespace plab::emitters
