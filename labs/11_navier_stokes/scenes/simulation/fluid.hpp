// The state of a fluid that fills its domain. time_step.hpp advances it.
#pragma once

#include "grids.hpp"
#include "pressure_solver.hpp"
#include "solid.hpp"
#include "written_stages.hpp"

namespace plab::navier_stokes {

using Acceleration = std::function<Vec3(Vec3)>;

/// Which of the four steps are switched on.
struct StepSwitches {
  bool update = true;     ///< 1: convection, viscosity and forces.
  bool obstacles = true;  ///< 2. The outer walls hold the fluid even without it.
  bool pressure = true;   ///< 3
  bool move = true;       ///< 4
};

/// Calls carried() on several threads.
inline std::vector<Vec3> carried_in_parallel(std::vector<Vec3> points, const Flow& flow,
                                             const Integrator& step, double dt) {
  parallel_blocks(points.size(), 1024, [&](std::size_t begin, std::size_t end) {
    const std::span block{&points[begin], end - begin};
    const std::vector<Vec3> moved = checked_list(block.size(), carried, block, flow, step, dt);
    std::copy(moved.begin(), moved.end(), block.begin());
  });
  return points;
}

/// The greatest divergence of any fluid cell, in 1/s.
inline double max_fluid_divergence(const Flow& flow, const Domain& domain) {
  const Field outflow = with_shape_of(domain.cells, divergence, divergence(flow));
  double worst = 0;
  for (std::size_t n = 0; n < outflow.values.size(); ++n) {
    if (domain.cells.values[n].kind != Kind::fluid) continue;
    worst = std::max(worst, std::abs(outflow.values[n]));
  }
  return worst;
}

struct Fluid {
  explicit Fluid(Domain room) : walls{std::move(room)} {}

  Domain walls;  ///< The domain without the solids.
  std::vector<Solid> solids;
  double density = 1.2;  ///< kg/m³
  double viscosity = 0;  ///< m²/s
  Wall wall = Wall::no_slip;
  bool use_maccormack = false;  ///< Whether to convect by MacCormack's method.
  Integrator integrator = integration::midpoint_step;
  WrittenStages written;
  StepSwitches enabled;

  Domain domain = walls;  ///< With the solids.
  Flow flow{walls.grid};
  Field pressure = walls.grid.centres();
  PressureSolver pressure_solver;

  void place_solids() {
    domain = written.solids && enabled.obstacles ? with_solids(walls, solids) : walls;
  }

  /// Pushes a point out of the solids. The result is empty if the point is trapped.
  std::optional<Vec3> moved_outside(Vec3 point) const {
    std::optional<Vec3> free = point;
    if (!written.tracers || !enabled.obstacles) return free;
    for (const Solid& solid : solids) free = free ? solid.moved_outside(*free) : free;
    return free;
  }

  /// Where a point that tries to move ends up. The result is empty if it leaves the fluid.
  std::optional<Vec3> destination(Vec3 from, Vec3 to) const {
    const std::optional<Vec3> point = moved_outside(kind_at(to) == Kind::solid ? from : to);
    return point && kind_at(*point) == Kind::fluid ? point : std::nullopt;
  }

  /// How many steps of viscosity are needed to cover `dt` stably.
  int viscosity_steps(double dt) const {
    const double limit = diffusion_limit(flow.grid, viscosity);
    if (!(limit > dt / 5000)) {
      reject(diffusion_limit, fmt::format("{:.3g} s, which is too short to step with", limit));
    }
    return 1 + static_cast<int>(dt / (0.95 * limit));
  }

  Kind kind_at(Vec3 point) const { return walls.at(cell_at(walls.grid, point)).kind; }
  double max_divergence() const { return written.grid ? max_fluid_divergence(flow, domain) : 0; }
};

}  // namespace plab::navier_stokes
