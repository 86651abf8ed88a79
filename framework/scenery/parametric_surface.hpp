/// \file
/// Meshes whose vertices form a grid: flags, cloths, globes and terrain.
#pragma once

#include <functional>

#include "scene/surfaces.hpp"

namespace plab {

/// The vertices of a grid, numbered row by row. Along a row, u goes from 0 to 1. Down a column, v
/// does.
struct VertexGrid {
  /// The direction of the faces' normals.
  enum class Normal { v_cross_u, u_cross_v };

  std::size_t columns = 2, rows = 2;  ///< At least 2 of each.
  bool closed = false;  ///< Whether the last column is joined to the first, so that u = 1 is u = 0.
  Normal normal = Normal::v_cross_u;

  std::size_t size() const { return columns * rows; }
  Vec2 uv(std::size_t vertex) const;
  /// Two triangles for each cell, row by row.
  std::vector<std::array<std::uint32_t, 3>> faces() const;
};

/// The mesh that has a vertex at `position(uv)` for each vertex of the grid.
Mesh parametric_mesh(const VertexGrid& grid, const std::function<Vec3(Vec2)>& position);

/// A matt surface whose vertices have the colours `color(position)`.
Surface painted_surface(Mesh mesh, const std::function<Color(Vec3)>& color);

}  // namespace plab
