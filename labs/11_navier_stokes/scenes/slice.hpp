// A coloured plane through a fluid.
#pragma once

#include "checked.hpp"
#include "scene/props.hpp"

namespace plab::navier_stokes {

/// Layer `z` of a field, as a sheet that shines by itself.
class Canvas {
 public:
  explicit Canvas(const Grid& grid) : grid_{grid} {
    Mesh mesh;
    const std::uint32_t side = grid.cells.x;
    const Field layer{{side, grid.cells.y, 1}, grid.origin + grid.spacing / 2, grid.spacing};
    for (const Index& i : layer.indices()) {
      const std::uint32_t at = mesh.positions.size();
      mesh.positions.push_back(layer.position(i));
      if (i.x == 0 || i.y == 0) continue;
      mesh.faces.push_back({at, at - 1, at - side - 1});
      mesh.faces.push_back({at, at - side - 1, at - side});
    }
    mesh_ = std::make_shared<const Mesh>(std::move(mesh));
  }

  void draw(DrawList& list, int z, const std::function<Color(Index)>& color_of,
            Vec3 shift = Vec3{0}) const {
    Surface sheet{mesh_, {.gloss = 0, .glow = 1}};
    sheet.transform[3] = {shift + Vec3{0, 0, z * grid_.spacing}, 1};
    for (Index i{0, 0, z}; i.y < grid_.cells.y; ++i.y) {
      for (i.x = 0; i.x < grid_.cells.x; ++i.x) sheet.colors.push_back(color_of(i));
    }
    list.surfaces.push_back(std::move(sheet));
  }

 private:
  Grid grid_;
  std::shared_ptr<const Mesh> mesh_;
};

/// What counts as large in a scene.
struct Scales {
  double speed = 1;     ///< m/s
  double pressure = 1;  ///< Pa
  double rate = 1;      ///< Of divergence and vorticity, in 1/s.
};

/// The mean of a cell's faces.
inline Vec3 centre_velocity(const Flow& flow, Index cell) {
  const Index i = glm::clamp(cell, Index{0}, flow.grid.cells - 1);
  Vec3 u{0};
  for (int a = 0; a < flow.grid.axes(); ++a) u[a] = (flow[a][i] + flow[a][i + unit(a)]) / 2;
  return u;
}

class Slice {
 public:
  Slice(const Grid& grid, const Scales& scales) : canvas_{grid}, scales_{scales} {}

  /// `quantity` is velocity, pressure, divergence or vorticity. `depth` is from 0 to 1, along z.
  void draw(DrawList& list, const std::string& quantity, double depth, const Flow& flow,
            const Field& pressure, const Domain& domain) const {
    const Grid& grid = flow.grid;
    const int z = static_cast<int>(std::lround(depth * (grid.cells.z - 1)));
    const auto paint = [&](const ColorScale& scale, const std::function<double(Index)>& value) {
      canvas_.draw(list, z, [&](Index i) {
        return domain.is(Kind::solid, i) ? rgb(0x565c6a) : scale(value(i));
      });
      list.legends.push_back(scale);
    };
    const auto both_ways = [](const char* title, double most) {
      return ColorScale{title, -most, most, ColorMap::diverging};
    };
    if (quantity == "pressure") {
      paint(both_ways("pressure (Pa)", scales_.pressure), [&](Index i) { return pressure[i]; });
    } else if (quantity == "divergence") {
      const Field outflow = checked(pressure, "Stage 11.1: divergence", divergence(flow));
      paint(both_ways("divergence (1/s)", scales_.rate),
            [&](Index i) { return domain.is(Kind::fluid, i) ? outflow[i] : 0; });
    } else if (quantity == "vorticity") {
      paint(both_ways("vorticity about z (1/s)", scales_.rate), [&](Index i) {
        const auto change = [&](int a) {
          return centre_velocity(flow, i + unit(a)) - centre_velocity(flow, i - unit(a));
        };
        return (change(0).y - change(1).x) / (2 * grid.spacing);
      });
    } else {
      paint({"speed (m/s)", 0, scales_.speed},
            [&](Index i) { return glm::length(centre_velocity(flow, i)); });
    }
  }

  /// Up to 28 arrows across the same plane.
  void draw_arrows(DrawList& list, double depth, const Flow& flow, Color color) const {
    const Grid& grid = flow.grid;
    const int every = 1 + std::max(grid.cells.x, grid.cells.y) / 28;
    const double gap = every * grid.spacing;
    const int z = static_cast<int>(std::lround(depth * (grid.cells.z - 1)));
    for (Index i{0, every / 2, z}; i.y < grid.cells.y; i.y += every) {
      for (i.x = every / 2; i.x < grid.cells.x; i.x += every) {
        const Vec3 u = centre_velocity(flow, i) * Vec3{1, 1, 0};
        const Vec3 along = 1.25 * gap * u / std::max(scales_.speed, glm::length(u));
        const Vec3 centre = grid.origin + grid.spacing * (Vec3{i} + 0.5);
        list.arrow(centre - along / 2.0, along, color, 0.05 * gap);
      }
    }
  }

 private:
  Canvas canvas_;
  Scales scales_;
};

/// The surroundings of a scene in two dimensions.
inline void set_flat_stage(DrawList& list) {
  list.backdrop = Backdrop::space;
  list.sun = glm::normalize(glm::vec3{-0.15, 0.2, 1});
  list.sphere_shadows = false;
}

}  // namespace plab::navier_stokes
