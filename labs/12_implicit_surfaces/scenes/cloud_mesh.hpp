// A cloud as triangles.
#pragma once

#include "cloud_index.hpp"
#include "core/parallel.hpp"

namespace plab::implicit_surfaces {

/// Samples G and polygonises it, on at most `most` nodes.
inline Mesh mesh_of(const Cloud& cloud, double spacing, double most = 4e6) {
  Lattice lattice = lattice_round(cloud.box(), spacing, most);
  const std::size_t nodes = lattice.index(lattice.count - 1) + 1;
  lattice.values.assign(nodes, -cloud.threshold);
  if (!cloud.ovals.empty()) {
    // Stage 7 knows only blobs, so each node starts with the field of the ovals.
    const CloudIndex ovals{{cloud.threshold, {}, cloud.ovals}, 2 * lattice.spacing};
    parallel_for(lattice.count.z, [&](std::size_t z) {
      each_node({0, 0, z}, {lattice.count.x - 1, lattice.count.y - 1, z}, [&](const Node& node) {
        lattice.values[lattice.index(node)] = ovals.field_at(lattice.position(node));
      });
    });
  }
  lattice.values =
      of_size(nodes, "Stage 12.7: with_blobs", with_blobs(lattice, cloud.blobs).values);
  return checked_polygons(lattice);
}

/// The sides of faces that no other face has the other way round. A watertight mesh has none.
inline std::vector<std::array<std::uint32_t, 2>> open_sides(const Mesh& mesh) {
  std::vector<std::array<std::uint32_t, 2>> sides, open;
  for (const auto& [a, b, c] : mesh.faces) sides.insert(sides.end(), {{a, b}, {b, c}, {c, a}});
  std::sort(sides.begin(), sides.end());
  for (const auto& side : sides) {
    if (!std::binary_search(sides.begin(), sides.end(), std::array{side[1], side[0]}))
      open.push_back(side);
  }
  return open;
}

}  // namespace plab::implicit_surfaces
