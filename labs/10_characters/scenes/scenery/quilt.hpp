// A patchwork quilt.
#pragma once

#include "cloth_sheets.hpp"
#include "geometry/sdf.hpp"

namespace plab::characters {

inline constexpr double quilt_side = 2.1;  // m
inline constexpr int quilt_patches = 7;

inline Vec3 flat_quilt(Vec2 uv) {
  return quilt_side * Vec3{uv.x - 0.5, 0, uv.y - 0.5};
}

/// A top and a bottom sheet, which bulge apart in each patch and meet at the border.
inline Surface quilt_surface(double thickness) {
  const auto side = [=](double sign) -> SheetShape {
    return [=](Vec2 uv) {
      const double u = uv.x, v = uv.y;
      const double puff =
          std::abs(std::sin(quilt_patches * pi * u) * std::sin(quilt_patches * pi * v));
      const double height = std::min({u, v, 1 - u, 1 - v}) > 0 ? 0.25 + 0.35 * std::sqrt(puff) : 0;
      return 1.04 * flat_quilt(uv) + sign * height * thickness * up_axis;
    };
  };
  const VertexGrid grid{43, 43};
  Surface surface = textured_sheet(side(1), grid, [](Vec2 uv) {
    const std::array colors{0xf04848U, 0xffc830U, 0x20b8b0U, 0x3878e8U, 0xf080b8U};
    const glm::ivec2 patch{uv * (1.0 * quilt_patches)};
    const Vec2 within = glm::abs(glm::fract(uv * (1.0 * quilt_patches)) - 0.5);
    const bool has_diamond = (patch.x + patch.y) % 2 == 0 && within.x + within.y < 0.3;
    if (has_diamond || std::max(within.x, within.y) > 0.47) return rgb(0xfff6e4);
    return rgb(colors.at((patch.x + 2 * patch.y) % colors.size()));
  });
  Mesh both = *surface.mesh, bottom = parametric_mesh(grid, side(-1));
  for (auto& face : bottom.faces) std::swap(face[1], face[2]);
  sdf::append(both, bottom);
  surface.mesh = std::make_shared<const Mesh>(std::move(both));
  surface.uvs.resize(2 * grid.size(), surface.uvs[0]);
  return surface;
}

}  // namespace plab::characters
