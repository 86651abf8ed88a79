// A mesh that is filled with a lattice (stage 1), and tied to it (stage 3).
#pragma once

#include "geometry/mesh_index.hpp"
#include "lattice.hpp"
#include "sampling.hpp"
#include "scene/scene.hpp"

namespace plab::bodies {

struct FilledModel {
  static constexpr double size = 1.5;  // m, of its longest side

  std::shared_ptr<const Mesh> mesh;
  Grid grid;
  std::vector<Vec3> surface;  ///< About four points for each cell that the mesh passes through.

  // From stages 1 and 3, and empty while those are not written.
  Lattice lattice;
  std::vector<Anchor> vertex_anchors;  ///< Of the mesh's vertices.
  std::vector<Anchor> contact_points;  ///< Of the surface points.

  FilledModel(Mesh model, int resolution)
      : mesh{std::make_shared<Mesh>(stood_on_ground(std::move(model), size))},
        grid{grid_around(bounds(*mesh), resolution)},
        surface{surface_points(*mesh, grid, 2)} {}

  /// With `cover`, every cell that the surface passes through is solid.
  void fill(Setup& setup, bool cover = true) {
    if (!setup.is_written(solid_cells, make_lattice)) return;
    const MeshIndex index{mesh};
    const Inside inside = [&](Vec3 point) { return index.encloses(point); };
    std::vector<Index> cells = solid_cells(grid, inside, cover ? surface : std::vector<Vec3>{});
    std::sort(cells.begin(), cells.end(),
              [](Index a, Index b) { return std::tie(a.y, a.z, a.x) < std::tie(b.y, b.z, b.x); });
    lattice = checked_lattice(make_lattice(grid, cells, density));

    if (lattice.cells.empty() || !setup.is_written(anchor_at, carried, corner_kicks)) return;
    for (const Vec3& vertex : mesh->positions) vertex_anchors.push_back(anchor(vertex));
    for (const Vec3& point : surface) contact_points.push_back(anchor(point));
  }

 private:
  Anchor anchor(Vec3 point) const {
    const Anchor found = anchor_at(lattice, point);
    for (const std::size_t node : found.nodes) {
      check_index(node, lattice.nodes.size(), anchor_at);
    }
    return found;
  }
};

}  // namespace plab::bodies
