#include "scenery/parametric_surface.hpp"

namespace plab {

Vec2 VertexGrid::uv(std::size_t vertex) const {
  const std::size_t row = vertex / columns;
  return Vec2{vertex % columns, row} / Vec2{closed ? columns : columns - 1, rows - 1};
}

std::vector<std::array<std::uint32_t, 3>> VertexGrid::faces() const {
  std::vector<std::array<std::uint32_t, 3>> faces;
  for (std::size_t row = 0; row + 1 < rows; ++row) {
    for (std::size_t column = 0; column < (closed ? columns : columns - 1); ++column) {
      // The cell's corners are a b in this row, and c d in the next.
      const std::uint32_t a = row * columns + column, b = row * columns + (column + 1) % columns;
      const std::uint32_t c = a + columns, d = b + columns;
      faces.push_back(normal == Normal::v_cross_u ? std::array{a, c, b} : std::array{a, b, d});
      faces.push_back(normal == Normal::v_cross_u ? std::array{b, c, d} : std::array{a, d, c});
    }
  }
  return faces;
}

Mesh parametric_mesh(const VertexGrid& grid, const std::function<Vec3(Vec2)>& position) {
  Mesh mesh{{}, grid.faces()};
  for (std::size_t i = 0; i < grid.size(); ++i) mesh.positions.push_back(position(grid.uv(i)));
  return mesh;
}

Surface painted_surface(Mesh mesh, const std::function<Color(Vec3)>& color) {
  Surface surface{std::make_shared<const Mesh>(std::move(mesh)), {.gloss = 0}};
  for (const Vec3& position : surface.mesh->positions) surface.colors.push_back(color(position));
  return surface;
}

}  // namespace plab
