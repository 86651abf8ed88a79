#include "cloth_sheets.hpp"

#include "scene/texture.hpp"

namespace plab::characters {

ParticleMesh cloth_particles(const SheetShape& shape, const VertexGrid& grid, double thickness,
                             double overlap) {
  constexpr double e = 1e-4;  // The step of the central differences.
  const Vec2 du{e, 0}, dv{0, e}, spacing = grid.uv(grid.columns + 1);
  ParticleMesh mesh;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const Vec2 uv = grid.uv(i);
    const Vec3 across = (shape(uv + du) - shape(uv - du)) / (2 * e) * spacing.x;
    const Vec3 down = (shape(uv + dv) - shape(uv - dv)) / (2 * e) * spacing.y;
    const Vec3 sides{overlap * glm::length(across), overlap * glm::length(down), thickness};
    const Quat axes = orientation_from_normal(glm::normalize(glm::cross(down, across)), across);
    mesh.particles.push_back(particle_at_rest({shape(uv), axes}, sides / 2.0, 100));

    const std::size_t column = i % grid.columns, next_column = (column + 1) % grid.columns;
    if (i >= grid.columns) mesh.edges.push_back({i - grid.columns, i});
    if (grid.closed || next_column != 0) mesh.edges.push_back({i, i - column + next_column});
  }
  mesh.threads = mesh.edges;
  return mesh;
}

ParticleMesh pinned_at_top(ParticleMesh mesh, std::size_t columns) {
  for (std::size_t i = 0, column = 0; i < mesh.particles.size(); ++i) {
    mesh.particles[i].driven = i < columns;
    if (i >= 2 * columns) mesh.threads.push_back({column, i});
    if (++column == columns) column = 0;
  }
  return mesh;
}

Surface textured_sheet(const SheetShape& shape, const VertexGrid& grid,
                       const std::function<Color(Vec2)>& color_at) {
  Surface surface{std::make_shared<const Mesh>(parametric_mesh(grid, shape))};
  for (std::size_t i = 0; i < grid.size(); ++i) {
    Vec2 uv = grid.uv(i);
    if (grid.closed) uv.x = std::abs(2 * uv.x - 1);
    surface.uvs.emplace_back(0.002 + 0.996 * uv);
  }
  surface.material = {.texture = paint_texture(512, 512, color_at), .gloss = 0.1F, .glow = 0.12F};
  return surface;
}

}  // namespace plab::characters
