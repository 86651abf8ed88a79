// The simulation loop of a fluid: the four steps of the handout. It calls your stages 2 to 7.
// checked_update(f, x, ...) means f(x, ...), with a check of the result.
#pragma once

#include "fluid.hpp"

namespace plab::navier_stokes {

/// Step 1, convection: any field, carried along by the flow.
inline Field convected(const Fluid& fluid, const Field& field, double dt) {
  return checked_update(fluid.use_maccormack ? maccormack : advected, field, fluid.flow, dt);
}

inline Flow convected_flow(const Fluid& fluid, double dt) {
  Flow flow = fluid.flow;
  if (!fluid.written.momentum || !fluid.enabled.update) return flow;
  for (int a = 0; a < flow.grid.axes(); ++a) flow[a] = convected(fluid, flow[a], dt);
  return flow;
}

/// Step 2: the solids set the velocity on their faces.
inline void apply_obstacles(Fluid& fluid) {
  if (!fluid.written.solids) return;
  fluid.flow = checked_update(constrained, fluid.flow, fluid.domain, fluid.wall);
}

/// Steps 1 to 3, after the convection.
inline void finish_step(Fluid& fluid, double dt, const Acceleration& acceleration) {
  Flow& flow = fluid.flow;
  fluid.place_solids();
  if (fluid.written.momentum && fluid.enabled.update) {  // Step 1: viscosity and forces.
    const int count = fluid.viscosity > 0 ? fluid.viscosity_steps(dt) : 0;
    for (int n = 0; n < count; ++n) {
      apply_obstacles(fluid);
      for (int a = 0; a < flow.grid.axes(); ++a) {
        flow[a] = checked_update(diffused, flow[a], fluid.viscosity, dt / count);
      }
    }
    if (acceleration) flow = checked_update(accelerated, flow, acceleration, dt);
  }
  apply_obstacles(fluid);  // Step 2.
  fluid.pressure = flow.grid.centres();
  if (fluid.written.system && fluid.written.solids && fluid.enabled.pressure) {  // Step 3.
    fluid.pressure = fluid.pressure_solver.project(flow, fluid.domain, fluid.density, dt);
    apply_obstacles(fluid);  // The ghost faces follow their neighbours, which have changed.
  }
}

/// Steps 1 to 3.
inline void advance_fluid(Fluid& fluid, double dt, const Acceleration& acceleration = {}) {
  fluid.flow = convected_flow(fluid, dt);
  finish_step(fluid, dt, acceleration);
}

/// Step 4: where the flow takes each point. The result is empty for one that leaves the fluid.
inline std::vector<std::optional<Vec3>> move_points(const Fluid& fluid,
                                                    const std::vector<Vec3>& points, double dt) {
  const bool moves = fluid.written.tracers && fluid.enabled.move;
  const auto ends = moves ? carried_in_parallel(points, fluid.flow, fluid.integrator, dt) : points;
  std::vector<std::optional<Vec3>> moved(points.size());
  for (std::size_t n = 0; n < points.size(); ++n) moved[n] = fluid.destination(points[n], ends[n]);
  return moved;
}

}  // namespace plab::navier_stokes
