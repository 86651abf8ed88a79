// The yearly step of erosion. It calls your stage 9.
#pragma once

#include "surfel_setup.hpp"

namespace plab::weathering {

struct Erosion {
  double edge_length = 0;           ///< Of a typical edge of the fine mesh, in m.
  std::vector<double> worn_depths;  ///< How far each of its vertices has sunk so far, in m.

  /// Wears the `fine` mesh, which is drawn, towards `target_depths`. The `coarse` mesh, which the
  /// γ-tons hit, shares its first vertices. The surfels lie on the coarse mesh.
  void step(std::span<const double> target_depths, Mesh& fine, Mesh& coarse, Skin& skin) {
    // Steps that are shorter than an edge, and a little smoothing, keep the faces from folding.
    const std::size_t count = worn_depths.size();
    std::vector<double> depths(count), smoothing(count);
    for (std::size_t i = 0; i < count; ++i) {
      depths[i] = std::clamp(target_depths[i] - worn_depths[i], 0.0, 0.3 * edge_length);
      smoothing[i] = 2.5 * depths[i] / edge_length;
      worn_depths[i] += depths[i];
    }
    fine.positions = of_size(count, worn, worn(fine, depths).positions);
    fine.positions = of_size(count, relaxed, relaxed(fine, smoothing).positions);

    // The coarse mesh and the surfels follow.
    std::copy_n(fine.positions.begin(), coarse.positions.size(), coarse.positions.begin());
    for (Surfel& surfel : skin.surfels) surfel = reseated(surfel, coarse);
    rebuild_grid(skin);
  }
};

}  // namespace plab::weathering
