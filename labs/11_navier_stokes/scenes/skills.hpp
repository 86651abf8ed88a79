// Which of the student's stages a scene can use, and which of the four steps are switched on.
#pragma once

#include "checked.hpp"
#include "scene/scene.hpp"

namespace plab::navier_stokes {

struct Steps {
  bool update = true;     ///< 1: convection, viscosity and forces.
  bool obstacles = true;  ///< 2. Without it the outer walls still hold.
  bool pressure = true;   ///< 3
  bool move = true;       ///< 4
};

/// `Skills{}` has them all.
struct Skills {
  bool grid = true, momentum = true, solids = true, system = true, solvers = true, tracers = true;

  bool all() const { return grid && momentum && solids && system && solvers && tracers; }
};

/// A small flow on which to try a function.
inline Flow trial_flow() {
  return {{{3, 3, 1}}};
}

/// `step` is the integrator that will move the particles.
inline Skills skills_of(Setup& setup, const Integrator& step) {
  const Flow flow = trial_flow();
  const Domain domain{flow.grid};
  const Obstacle rock{flow.grid.centres(-1.0)};
  const Solver echo = [](std::vector<double> b) { return b; };
  const Matrix one{1, {{0, 0, 1}}};
  const std::vector points{Vec3{1}};
  return {setup.written([&] { velocity_at(flow, Vec3{1}), divergence(flow); }),
          setup.written([&] {
            advected(flow[0], flow, 1), diffused(flow[0], 1, 0.1), diffusion_limit(flow.grid, 1);
            accelerated(
                flow, [](Vec3 x) { return x; }, 1);
          }),
          setup.written([&] {
            distance_to(rock, Vec3{1}), with_obstacle(domain, rock);
            constrained(flow, domain, Wall::no_slip);
          }),
          setup.written([&] {
            pressure_matrix(domain), sealed_pockets(domain), pressure_of(flow, domain, echo, 1, 1);
            projected(flow, domain, flow.grid.centres(), 1, 1);
          }),
          setup.written([&] { factorised(one, {})({1}), iterated(one, {}, 1e-6)({1}); }),
          setup.written([&] {
            carried(points, flow, step, 1), blown(State(1), flow, 1, Vec3{0}, step, 1);
            pushed_out(rock, Vec3{1}, 0);
          })};
}

inline bool can_sharpen(Setup& setup) {
  return setup.written([flow = trial_flow()] { maccormack(flow[0], flow, 1); });
}

inline bool can_heat(Setup& setup) {
  return setup.written([flow = trial_flow()] {
    buoyancy(2, 1, {0, -1, 0}), cooled(flow[0], 1, 1, 1), confinement(vorticity(flow), 1);
  });
}

inline bool can_pour(Setup& setup) {
  return setup.written([flow = trial_flow()] {
    const State drop{{Vec3{0.5}, Vec3{1}}};
    with_water({flow.grid}, drop), crowding(flow[0], drop), flow_of(flow.grid, drop);
    extended(flow, {flow.grid}), gathered(drop, flow, flow, 1);
  });
}

}  // namespace plab::navier_stokes
