// The forces on a hot gas. It calls your stage 8.
#pragma once

#include "fluid.hpp"
#include "scene/props.hpp"

namespace plab::navier_stokes {

/// The acceleration from buoyancy and vorticity confinement. `ambient` is the temperature of the
/// surrounding air in K, and `strength` is the confinement's ε in 1/s.
inline Acceleration heat_forces(const Flow& flow, const Field& temperature, double ambient,
                                double strength) {
  const Array<Vec3> curl = with_shape_of(temperature, vorticity, vorticity(flow));
  const Array<Vec3> swirl = checked_update(confinement, curl, strength);
  const Array<Vec3> total = filled(swirl, [&](Index i) {
    // The formula assumes small changes of density. It overstates the lift of a flame, so we use
    // a third of it.
    const Vec3 lift = checked(buoyancy, temperature[i], ambient, earth_gravity) / 3.0;
    // Confinement would speed up any vortex without limit, so it acts only in the warm gas.
    const double warmth = glm::smoothstep(0.0, 60.0, temperature[i] - ambient);
    return lift + warmth * swirl[i] / std::max(1.0, glm::length(swirl[i]) / 30);
  });
  // The acceleration is wanted on faces, and a face is halfway between two cells.
  return [total, grid = flow.grid](Vec3 x) {
    const Vec3 offset{grid.spacing / 4};
    return (total.nearest(cell_at(grid, x - offset)) + total.nearest(cell_at(grid, x + offset))) /
           2.0;
  };
}

}  // namespace plab::navier_stokes
