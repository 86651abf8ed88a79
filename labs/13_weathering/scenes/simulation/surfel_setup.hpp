// Covers a mesh with surfels, and keeps them ready to be searched.
#pragma once

#include "13_weathering/weathering.hpp"
#include "mesh_area.hpp"
#include "scene/answers.hpp"

namespace plab::weathering {

/// Call this whenever surfels have moved.
inline void rebuild_grid(Skin& skin) {
  std::vector<Vec3> positions;
  positions.reserve(skin.surfels.size());
  for (const Surfel& surfel : skin.surfels) positions.push_back(surfel.point.position);
  skin.grid = boids::build_grid(positions, 1.5 * skin.reach);
}

/// The spacing at which scatter() gives about `count` surfels.
inline double spacing_for(const Mesh& mesh, int count) {
  return std::sqrt(0.55 * total_area(mesh) / count);
}

/// About `count` surfels that are spread evenly over the mesh.
inline Skin make_skin(const Mesh& mesh, int count, Random random) {
  const double spacing = spacing_for(mesh, count);
  Skin skin{scatter(mesh, spacing, random), {}, 2 * spacing};
  if (skin.surfels.empty()) reject(scatter, "no surfels");
  for (const Surfel& surfel : skin.surfels) {
    check_index(surfel.point.face, mesh.faces.size(), scatter);
  }
  // Sorting by face puts most neighbours close together in memory, which speeds up searches.
  std::stable_sort(skin.surfels.begin(), skin.surfels.end(),
                   [](const Surfel& a, const Surfel& b) { return a.point.face < b.point.face; });
  rebuild_grid(skin);
  return skin;
}

inline std::optional<std::size_t> checked_nearest_surfel(const Skin& skin, Vec3 position,
                                                         Vec3 normal) {
  const std::optional<std::size_t> found = nearest_surfel(skin, position, normal);
  if (found) check_index(*found, skin.surfels.size(), nearest_surfel);
  return found;
}

}  // namespace plab::weathering
