// A mesh that particles carry.
#pragma once

#include "core/parallel.hpp"
#include "geometry/rig.hpp"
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

class Skin {
 public:
  explicit Skin(Surface rest) : rest{std::move(rest)} {}

  /// Ties each vertex to k of the particles from `first` on. With several `pieces`, such as locks
  /// of hair, each has an equal run of the vertices and of the particles, and keeps to its own.
  void bind(std::span<const Particle> particles, std::size_t k, std::size_t first = 0,
            std::size_t pieces = 1) {
    const std::vector<Vec3>& vertices = rest.mesh->positions;
    const std::size_t each = (particles.size() - first) / pieces;
    weights.clear();
    for (std::size_t v = 0; v < vertices.size(); ++v) {
      const std::size_t start = first + v * pieces / vertices.size() * each;
      weights.push_back(of_size(std::min(k, each), "Stage 10.4: skin_weights",
                                skin_weights(particles.subspan(start, each), vertices[v], k)));
      for (Weight& w : weights.back()) {
        check_index(w.particle, each, "Stage 10.4: skin_weights");
        w.particle += start;
      }
    }
  }

  /// As the particles have it, or at rest if it is not bound.
  Surface on(std::span<const Particle> particles, Engine* engine = nullptr) const {
    if (weights.empty()) return rest;
    if (engine != nullptr)
      return carried(particles, *engine, false, [](std::size_t, Vec3 p) { return p; });
    return moved([&](std::size_t v, Vec3 p) { return skinned(particles, weights[v], p); });
  }

  /// As the particles and the skeleton have it. `posed` is where the skeleton alone puts a vertex.
  template <class Posed>
  Surface two_way(std::span<const Particle> particles, const Posed& posed,
                  Engine* engine = nullptr) const {
    if (engine != nullptr && !weights.empty()) return carried(particles, *engine, true, posed);
    return moved([&](std::size_t v, Vec3 p) {
      return weights.empty() ? posed(v, p) : two_way_skinned(particles, weights[v], p, posed(v, p));
    });
  }

  double triangles() const { return rest.mesh->faces.size(); }

  Surface rest;
  std::vector<std::vector<Weight>> weights;  ///< Of each vertex, once it is bound.

 private:
  template <class Posed>
  Surface carried(std::span<const Particle> particles, Engine& engine, bool two_way,
                  const Posed& posed) const {
    Surface surface = moved(posed);
    engine.carry(particles, rest.mesh->positions, weights, two_way, surface.positions);
    return surface;
  }

  template <class Place>
  Surface moved(const Place& place) const {
    constexpr std::size_t block = 2048;
    const std::vector<Vec3>& vertices = rest.mesh->positions;
    Surface surface = rest;
    surface.positions.resize(vertices.size());
    parallel_for(vertices.size() / block + 1, [&](std::size_t n) {
      for (std::size_t v = n * block; v < std::min((n + 1) * block, vertices.size()); ++v) {
        surface.positions[v] = place(v, vertices[v]);
      }
    });
    return surface;
  }
};

}  // namespace plab::characters
