// Makes a mesh of particles by slicing. It calls your stages 9 and 10.
#pragma once

#include "particle_mesh.hpp"
#include "scene/answers.hpp"
#include "scene/scene.hpp"

namespace plab::characters {

/// The result, and the cuts that it was made from. Parts whose stage is not written stay empty.
struct SlicedMesh {
  /// It makes roughly `count` particles, or fewer if the mesh is thin.
  SlicedMesh(Setup& setup, const Mesh& mesh, std::size_t count) {
    const SurfaceSamples samples{mesh, 40 * count};
    if (!setup.is_written(main_axis, cut, spaced_along)) return;
    slice(mesh, samples, count);
    if (setup.is_written(weave, fit_ellipsoid)) fit(samples);
  }

  Vec3 axis{0};
  Vec2 extent{0};  ///< Of the mesh along the axis.
  double spacing = 0;
  std::vector<std::vector<Curve>> cuts, spaced_cuts;  ///< Before and after spaced_along().
  ParticleMesh result;

 private:
  void slice(const Mesh& mesh, const SurfaceSamples& samples, std::size_t count) {
    Vec3 found = main_axis(samples.points);
    if (!(std::abs(glm::length(found) - 1) < 1e-3)) {
      reject(main_axis, "a vector whose length is not 1");
    }
    axis = glm::dot(found, Vec3{0.3, 0.9, 0.4}) < 0 ? -found : found;
    extent = {INFINITY, -INFINITY};
    for (const Vec3& p : samples.points) {
      extent = {std::min(extent.x, glm::dot(axis, p)), std::max(extent.y, glm::dot(axis, p))};
    }
    spacing = std::max(std::sqrt(samples.area / count), (extent.y - extent.x) / count);
    const double levels = std::max(1.0, std::round((extent.y - extent.x) / spacing));
    for (int n = 0; n < levels; ++n) {
      cuts.push_back(cut(mesh, axis, glm::mix(extent.x, extent.y, (n + 0.5) / levels)));
      std::vector<Curve>& even = spaced_cuts.emplace_back();
      for (const Curve& curve : cuts.back()) {
        if (curve.points.size() < 2) {
          reject(cut, "a curve of fewer than two points");
        }
        even.push_back(spaced_along(curve, spacing));
      }
    }
  }

  void fit(const SurfaceSamples& samples) {
    const Net net = weave(spaced_cuts, 0.6 * spacing, 1.7 * spacing);
    if (net.nodes.empty()) reject(weave, "no nodes");
    ParticleMesh made{{}, with_ends_below(net.nodes.size(), weave, net.edges)};
    for (const Vec3& node : net.nodes) {
      std::vector<Vec3> near{node};
      for (const Vec3& p : samples.points) {
        if (glm::distance(p, node) < 0.7 * spacing) near.push_back(p);
      }
      const Particle fitted = fit_ellipsoid(near, 0.2 * spacing);
      made.particles.push_back(particle_at_rest(fitted.rest, fitted.radii));
    }
    join_pieces(made);
    result = std::move(made);
  }
};

}  // namespace plab::characters
