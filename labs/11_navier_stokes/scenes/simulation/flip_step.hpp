// The simulation loop of water, by the PIC/FLIP method. It calls your stage 9 as well as stages 2
// to 6.
// checked_update(f, x, ...) means f(x, ...), with a check of the result.
#pragma once

#include "flip_water.hpp"
#include "scene/props.hpp"

namespace plab::navier_stokes {

inline void flip_step(FlipWater& water, double dt) {
  // Find the cells that contain water, and how full they are.
  if (!water.dry_domain) water.dry_domain = with_solids({water.grid}, water.solids);
  const Domain dry = water.enabled.obstacles ? *water.dry_domain : Domain{water.grid};
  water.domain = checked_update(with_water, dry, water.particles);
  water.fullness = checked_update(crowding, water.fullness, water.particles);
  for (double& share : water.fullness.values) share /= water.particles_per_cell();

  // Transfer the particles' velocities to the grid. Their motion has done the convection already.
  Flow& flow = water.flow;
  flow = with_shape_of(flow, flow_of, flow_of(water.grid, water.particles));
  flow = checked_update(extended, flow, water.domain);
  const Flow before = flow;

  // Steps 1 to 3, on the grid: gravity, obstacles and pressure.
  const Acceleration gravity = [](Vec3) { return earth_gravity; };
  if (water.enabled.update) flow = checked_update(accelerated, flow, gravity, dt);
  flow = checked_update(constrained, flow, water.domain, Wall::free_slip);
  constexpr double density = 1000;  // kg/m³
  water.pressure = water.enabled.pressure
                       ? water.pressure_solver.project(flow, water.domain, density, dt)
                       : water.grid.centres();
  flow = checked_update(extended, flow, water.domain);
  flow = checked_update(constrained, flow, water.domain, Wall::free_slip);

  // Transfer the new velocities back to the particles.
  water.particles = checked_update(gathered, water.particles, before, flow, water.flip);

  // Step 4: move the particles.
  if (!water.enabled.move) return;
  const bool spreads = water.enabled.pressure && water.spreads_particles;
  water.move_particles(spreads ? water.spreading_flow(dt) : flow, dt);
}

}  // namespace plab::navier_stokes
