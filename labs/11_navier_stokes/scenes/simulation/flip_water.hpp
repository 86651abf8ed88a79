// The state of water that is made of particles, in a tank. flip_step.hpp advances it.
#pragma once

#include "fluid.hpp"

namespace plab::navier_stokes {

struct FlipWater {
  /// The solids do not move.
  FlipWater(const Grid& tank_grid, std::vector<Solid> obstacles)
      : grid{tank_grid}, solids{std::move(obstacles)} {
    pressure_solver.method = SolverMethod::conjugate_gradients;
    pressure_solver.tolerance = 1e-3;
  }

  Grid grid;
  std::vector<Solid> solids;
  State particles;                ///< Always the same ones, in the same order.
  double flip = 0.95;             ///< α
  bool spreads_particles = true;  ///< Whether crowded particles are moved apart.
  StepSwitches enabled;

  std::optional<Domain> dry_domain;  ///< The solids without the water. Empty until the first step.
  Domain domain{grid};
  Flow flow{grid};
  Field pressure = grid.centres();
  Field fullness = grid.centres();  ///< The particles in each cell, over their number at rest.
  PressureSolver pressure_solver;

  bool is_2d() const { return grid.axes() == 2; }
  double particles_per_cell() const { return is_2d() ? 4 : 8; }
  /// At rest, in m.
  double particle_spacing() const { return grid.spacing / 2; }
  Bounds tank() const { return {grid.origin, grid.origin + grid.spacing * Vec3{grid.cells}}; }

  /// The flow, plus a correction that moves crowded particles apart (Kugelstadt et al. 2019). A
  /// flow without divergence conserves volume only to first order, and the errors would add up. The
  /// correction changes the positions of the particles, but not their velocities.
  Flow spreading_flow(double dt) const {
    const Rows rows{domain};
    std::vector<double> b;
    b.reserve(rows.cells.size());
    for (const Index& i : rows.cells) {
      // A cell beside air or a solid is allowed to be partly empty.
      bool deep = true;
      for (const Index& side : grid.sides()) {
        deep = deep && (!domain.cells.has(i + side) || domain.is(Kind::fluid, i + side));
      }
      const double excess = std::clamp(fullness[i] - 1, deep ? -0.5 : 0, 0.5);
      b.push_back(0.5 * excess * grid.spacing * grid.spacing / dt);
    }
    const std::vector<double> p = pressure_solver.solve(std::move(b));
    const Field push =
        filled(fullness, [&](Index i) { return rows.of[i] < 0 ? 0 : p[rows.of[i]]; });
    return checked_update(projected, flow, domain, push, 1, 1);
  }

  Vec3 clamped_to_tank(Vec3 point) const {
    return glm::clamp(point, tank().low + particle_spacing() / 4,
                      tank().high - particle_spacing() / 4);
  }

  /// The point, moved into the tank and out of the solids. Empty if the two conflict.
  std::optional<Vec3> allowed_position(Vec3 point) const {
    std::optional<Vec3> free = clamped_to_tank(point);
    if (!enabled.obstacles) return free;
    for (const Solid& solid : solids) free = free ? solid.moved_outside(*free) : free;
    return free && *free == clamped_to_tank(*free) ? free : std::nullopt;
  }

  void move_particles(const Flow& velocity, double dt) {
    std::vector<Vec3> points;
    points.reserve(particles.size());
    for (const Particle& p : particles) points.push_back(p.position);
    points = carried_in_parallel(std::move(points), velocity, integration::midpoint_step, dt);
    for (std::size_t n = 0; n < particles.size(); ++n) {
      particles[n].position = allowed_position(points[n]).value_or(particles[n].position);
    }
  }
};

}  // namespace plab::navier_stokes
