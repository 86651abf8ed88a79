// Small helpers for grids and domains.
#pragma once

#include "11_navier_stokes/navier_stokes.hpp"

namespace plab::navier_stokes {

/// The cell that contains a point. For a point outside the grid, it is a cell just outside.
inline Index cell_at(const Grid& grid, Vec3 point) {
  return glm::clamp(glm::floor((point - grid.origin) / grid.spacing), Vec3{-1}, Vec3{grid.cells});
}

/// A two-dimensional grid in the plane z = 0, centred on the origin.
inline Grid flat_grid(int columns, int rows, double spacing) {
  const Index cells{columns, rows, 1};
  return {cells, spacing, -spacing / 2 * Vec3{cells}};
}

/// A grid that stands on y = 0, centred on the y axis.
inline Grid standing_grid(Index cells, double spacing) {
  return {cells, spacing, -spacing / 2 * Vec3{cells.x, 0, cells.z}};
}

/// Makes a wind along x. The first layer of cells is the inlet, a solid with the velocity of the
/// wind. The last layer is the outlet, which is air.
inline void set_wind_tunnel(Domain& domain, double speed) {
  const Index size = domain.grid.cells;
  for (int z = 0; z < size.z; ++z) {
    for (int y = 0; y < size.y; ++y) {
      domain.cells[{0, y, z}] = {Kind::solid, {speed, 0, 0}};
      domain.cells[{size.x - 1, y, z}] = {Kind::air};
    }
  }
}

/// The velocity at the centre of a cell, as the mean of those on its faces.
inline Vec3 centre_velocity(const Flow& flow, Index cell) {
  const Index i = glm::clamp(cell, Index{0}, flow.grid.cells - 1);
  Vec3 u{0};
  for (int a = 0; a < flow.grid.axes(); ++a) u[a] = (flow[a][i] + flow[a][i + unit(a)]) / 2;
  return u;
}

}  // namespace plab::navier_stokes
