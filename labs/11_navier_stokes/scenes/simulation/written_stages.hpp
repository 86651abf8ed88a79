// Which stages are written. A scene leaves out the parts that need the others.
#pragma once

#include "11_navier_stokes/navier_stokes.hpp"
#include "scene/scene.hpp"

namespace plab::navier_stokes {

/// Stages 1 to 6, in order.
struct WrittenStages {
  bool grid = true, momentum = true, solids = true, system = true, solvers = true, tracers = true;

  bool all() const { return grid && momentum && solids && system && solvers && tracers; }
};

/// `integrator` is the one that will move the particles.
inline WrittenStages written_stages(Setup& setup, const Integrator& integrator) {
  return {
      setup.is_written(velocity_at, sample, divergence),
      setup.is_written(advected, diffused, diffusion_limit, accelerated),
      setup.is_written(distance_to, with_obstacle, constrained),
      setup.is_written(pressure_matrix, sealed_pockets, pressure_of, projected),
      setup.is_written(factorised, iterated),
      setup.is_written(carried, blown, pushed_out) && setup.is_written(distance_to, integrator)};
}

}  // namespace plab::navier_stokes
