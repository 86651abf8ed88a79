// A mesh that is deformed by particles. It calls your stages 4 and 6.
#pragma once

#include "core/parallel.hpp"
#include "geometry/rig.hpp"
#include "scene/answers.hpp"
#include "solver.hpp"

namespace plab::characters {

/// A rig's mesh at rest, in its own colours.
inline Surface surface_of(const Rig& rig) {
  Surface surface{std::make_shared<const Mesh>(rig.mesh)};
  for (const glm::vec3& light : rig.colors) surface.colors.push_back(color_of_light({light, 1}));
  if (const auto& [width, height, texels] = rig.picture; !texels.empty()) {
    surface.material.texture = std::make_shared<const Texture>(Texture{width, height, texels});
    surface.uvs = rig.uvs;
  }
  return surface;
}

class SkinnedMesh {
 public:
  explicit SkinnedMesh(Surface rest) : rest{std::move(rest)} {}

  /// Binds each vertex to k of the particles from `first` on. The mesh may consist of equal
  /// `pieces`, such as locks of hair. The vertices of a piece are then bound only to its own
  /// particles.
  void bind(std::span<const Particle> particles, std::size_t k, std::size_t first = 0,
            std::size_t pieces = 1) {
    const std::vector<Vec3>& vertices = rest.mesh->positions;
    const std::size_t each = (particles.size() - first) / pieces;
    weights.clear();
    for (std::size_t v = 0; v < vertices.size(); ++v) {
      const std::size_t start = first + v * pieces / vertices.size() * each;
      weights.push_back(of_size(std::min(k, each), skin_weights,
                                skin_weights(particles.subspan(start, each), vertices[v], k)));
      for (Weight& w : weights.back()) {
        check_index(w.particle, each, skin_weights);
        w.particle += start;
      }
    }
  }

  /// The mesh as the particles have deformed it, or at rest if it is not bound.
  Surface deformed(std::span<const Particle> particles, SolverBackend* backend = nullptr) const {
    if (weights.empty()) return rest;
    if (backend != nullptr)
      return skinned_by_backend(particles, *backend, false, [](std::size_t, Vec3 p) { return p; });
    return with_positions([&](std::size_t v, Vec3 p) { return skinned(particles, weights[v], p); });
  }

  /// The mesh as both the particles and a skeleton have deformed it. `posed(v, rest_position)` is
  /// where the skeleton alone puts vertex v.
  template <class Posed>
  Surface deformed_two_way(std::span<const Particle> particles, const Posed& posed,
                           SolverBackend* backend = nullptr) const {
    if (backend != nullptr && !weights.empty())
      return skinned_by_backend(particles, *backend, true, posed);
    return with_positions([&](std::size_t v, Vec3 p) {
      return weights.empty() ? posed(v, p) : two_way_skinned(particles, weights[v], p, posed(v, p));
    });
  }

  double triangles() const { return rest.mesh->faces.size(); }

  Surface rest;
  std::vector<std::vector<Weight>> weights;  ///< For each vertex. Empty until bind().

 private:
  template <class Posed>
  Surface skinned_by_backend(std::span<const Particle> particles, SolverBackend& backend,
                             bool two_way, const Posed& posed) const {
    Surface surface = with_positions(posed);
    backend.skin_vertices(particles, rest.mesh->positions, weights, two_way, surface.positions);
    return surface;
  }

  template <class Place>
  Surface with_positions(const Place& place) const {
    const std::vector<Vec3>& vertices = rest.mesh->positions;
    Surface surface = rest;
    surface.positions.resize(vertices.size());
    parallel_blocks(vertices.size(), 2048, [&](std::size_t begin, std::size_t end) {
      for (std::size_t v = begin; v < end; ++v) {
        surface.positions[v] = place(v, vertices[v]);
      }
    });
    return surface;
  }
};

}  // namespace plab::characters
