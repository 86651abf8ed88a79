// Shows a quantity of a fluid as colours on a plane.
#pragma once

#include "../simulation/grid_checks.hpp"
#include "../simulation/grids.hpp"
#include "scene/props.hpp"
#include "scenery/diagram.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::navier_stokes {

/// A glowing plane with a vertex at the centre of each cell in one layer of a grid.
class SlicePlane {
 public:
  explicit SlicePlane(const Grid& grid) : grid_{grid} {
    const Field layer{
        {grid.cells.x, grid.cells.y, 1}, grid.origin + grid.spacing / 2, grid.spacing};
    const VertexGrid vertices{static_cast<std::size_t>(grid.cells.x),
                              static_cast<std::size_t>(grid.cells.y), false,
                              VertexGrid::Normal::u_cross_v};
    Mesh mesh{{}, vertices.faces()};
    for (const Index& i : layer.indices()) mesh.positions.push_back(layer.position(i));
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

/// The values at the ends of the colour scales.
struct SliceScales {
  double speed = 1;     ///< m/s
  double pressure = 1;  ///< Pa
  double rate = 1;      ///< Of divergence and vorticity, in 1/s.
};

class SliceView {
 public:
  SliceView(const Grid& grid, const SliceScales& scales) : plane_{grid}, scales_{scales} {}

  /// `quantity` is velocity, pressure, divergence or vorticity. `depth` is from 0 to 1, along z.
  void draw(DrawList& list, const std::string& quantity, double depth, const Flow& flow,
            const Field& pressure, const Domain& domain) const {
    const Grid& grid = flow.grid;
    const int z = static_cast<int>(std::lround(depth * (grid.cells.z - 1)));
    const auto paint = [&](const ColorScale& scale, const std::function<double(Index)>& value) {
      plane_.draw(list, z, [&](Index i) {
        return domain.is(Kind::solid, i) ? rgb(0x565c6a) : scale(value(i));
      });
      list.legends.push_back(scale);
    };
    const auto signed_scale = [](const char* title, double most) {
      return ColorScale{title, -most, most, ColorMap::diverging};
    };
    if (quantity == "pressure") {
      paint(signed_scale("pressure (Pa)", scales_.pressure), [&](Index i) { return pressure[i]; });
    } else if (quantity == "divergence") {
      const Field outflow = with_shape_of(pressure, divergence, divergence(flow));
      paint(signed_scale("divergence (1/s)", scales_.rate),
            [&](Index i) { return domain.is(Kind::fluid, i) ? outflow[i] : 0; });
    } else if (quantity == "vorticity") {
      paint(signed_scale("vorticity about z (1/s)", scales_.rate), [&](Index i) {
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

  /// Draws the velocity on the same plane, with up to 28 arrows in a row.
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
  SlicePlane plane_;
  SliceScales scales_;
};

}  // namespace plab::navier_stokes
