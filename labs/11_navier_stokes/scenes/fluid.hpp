// A fluid that fills its domain: the four steps, in their order.
#pragma once

#include "projector.hpp"
#include "skills.hpp"
#include "solid.hpp"

namespace plab::navier_stokes {

using Acceleration = std::function<Vec3(Vec3)>;

/// carried(), on several threads.
inline std::vector<Vec3> all_carried(std::vector<Vec3> points, const Flow& flow,
                                     const Integrator& step, double dt) {
  constexpr std::size_t block = 1024;
  parallel_for((points.size() + block - 1) / block, [&](std::size_t n) {
    const std::span part{&points[n * block], std::min(block, points.size() - n * block)};
    const auto moved = of_size(part.size(), "Stage 11.6: carried", carried(part, flow, step, dt));
    for (const Vec3& point : moved) check_tame(point, "Stage 11.6: carried");
    std::copy(moved.begin(), moved.end(), part.begin());
  });
  return points;
}

/// The greatest divergence of any fluid cell, in 1/s.
inline double worst_divergence(const Flow& flow, const Domain& domain) {
  const Field outflow = checked(domain.cells, "Stage 11.1: divergence", divergence(flow));
  double worst = 0;
  for (std::size_t n = 0; n < outflow.values.size(); ++n) {
    if (domain.cells.values[n].kind != Kind::fluid) continue;
    worst = std::max(worst, std::abs(outflow.values[n]));
  }
  return worst;
}

class Fluid {
 public:
  explicit Fluid(Domain room) : walls{std::move(room)} {}

  Domain walls;  ///< What is there without the solids.
  std::vector<Solid> solids;
  double density = 1.2;  ///< kg/m³
  double viscosity = 0;  ///< m²/s
  Wall wall = Wall::no_slip;
  bool sharp = false;  ///< Whether to convect by MacCormack's method.
  Integrator integrator = integration::midpoint_step;
  Skills can;
  Steps on;

  Domain domain = walls;
  Flow flow{walls.grid};
  Field pressure = walls.grid.centres();
  Projector projector;

  /// Steps 1 to 3.
  void step(double dt, const Acceleration& acceleration = {}) {
    convect(dt);
    settle(dt, acceleration);
  }

  /// Half of step(), in each of two frames: `flow` changes only in the second.
  void half_step(const Acceleration& acceleration = {}) {
    if (is_halfway()) return settle(2 * frame_seconds, acceleration);
    convect(2 * frame_seconds);
  }
  bool is_halfway() const { return convected_.has_value(); }

  /// Any field, carried along as the velocity is.
  Field conveyed(const Field& field, double dt) const {
    return sharp ? checked(field, "Stage 11.7: maccormack", maccormack(field, flow, dt))
                 : checked(field, "Stage 11.2: advected", advected(field, flow, dt));
  }

  void place_solids() { domain = can.solids && on.obstacles ? with_solids(walls, solids) : walls; }

  /// Step 4. A point that leaves the fluid, or is trapped by a solid, is lost.
  std::vector<std::optional<Vec3>> moved(const std::vector<Vec3>& points, double dt) const {
    const bool moves = can.tracers && on.move;
    const std::vector<Vec3> ahead = moves ? all_carried(points, flow, integrator, dt) : points;
    std::vector<std::optional<Vec3>> kept(points.size());
    for (std::size_t n = 0; n < points.size(); ++n) {
      kept[n] = freed(kind_at(ahead[n]) == Kind::solid ? points[n] : ahead[n]);
      if (kept[n] && kind_at(*kept[n]) != Kind::fluid) kept[n].reset();
    }
    return kept;
  }

  std::optional<Vec3> freed(Vec3 point) const {
    std::optional<Vec3> free = point;
    if (!can.tracers || !on.obstacles) return free;
    for (const Solid& solid : solids) free = free ? solid.freed(*free) : free;
    return free;
  }

  Kind kind_at(Vec3 point) const { return walls.at(cell_at(walls.grid, point)).kind; }
  double leak() const { return can.grid ? worst_divergence(flow, domain) : 0; }

 private:
  void convect(double dt) {
    convected_ = flow;
    if (!can.momentum || !on.update) return;
    for (int a = 0; a < flow.grid.axes(); ++a) (*convected_)[a] = conveyed(flow[a], dt);
  }

  void settle(double dt, const Acceleration& acceleration) {
    flow = std::move(*convected_);
    convected_.reset();
    place_solids();
    if (can.momentum && on.update) {
      if (viscosity > 0) diffuse(dt);
      if (acceleration) {
        flow = checked(flow, "Stage 11.2: accelerated", accelerated(flow, acceleration, dt));
      }
    }
    constrain();
    pressure = walls.grid.centres();
    if (!can.system || !can.solids || !on.pressure) return;
    if (!can.solvers) projector.solving = Solving::sweeps;
    pressure = projector.project(flow, domain, density, dt);
    constrain();  // The ghosts follow the faces beside them.
  }

  void diffuse(double dt) {
    const double limit = diffusion_limit(flow.grid, viscosity);
    if (!(limit > dt / 5000)) {
      throw SimulationError{fmt::format(
          "Stage 11.2: diffusion_limit gave {:.3g} s, which is too short to step with.", limit)};
    }
    const int count = 1 + static_cast<int>(dt / (0.95 * limit));
    for (int n = 0; n < count; ++n) {
      constrain();
      for (int a = 0; a < flow.grid.axes(); ++a) {
        flow[a] =
            checked(flow[a], "Stage 11.2: diffused", diffused(flow[a], viscosity, dt / count));
      }
    }
  }

  void constrain() {
    if (can.solids)
      flow = checked(flow, "Stage 11.3: constrained", constrained(flow, domain, wall));
  }

  std::optional<Flow> convected_;
};

/// A grid of one layer, in the plane z = 0, with its middle at the origin.
inline Grid flat_grid(int columns, int rows, double spacing) {
  const Index cells{columns, rows, 1};
  return {cells, spacing, -spacing / 2 * Vec3{cells}};
}

/// A grid that stands on y = 0, round the y axis.
inline Grid standing_grid(Index cells, double spacing) {
  return {cells, spacing, -spacing / 2 * Vec3{cells.x, 0, cells.z}};
}

/// A wind along x: the first layer of cells is a solid that blows, and the last is air.
inline void blow_through(Domain& domain, double speed) {
  const Index size = domain.grid.cells;
  for (int z = 0; z < size.z; ++z) {
    for (int y = 0; y < size.y; ++y) {
      domain.cells[{0, y, z}] = {Kind::solid, {speed, 0, 0}};
      domain.cells[{size.x - 1, y, z}] = {Kind::air};
    }
  }
}

}  // namespace plab::navier_stokes
