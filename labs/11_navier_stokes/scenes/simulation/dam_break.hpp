// A column of water that collapses in a tank. It draws nothing, so scenes of other labs can use it
// too:
//
//   DamBreak dam{{}};
//   const bool can_flow = can_simulate_water(setup);  // Once, in the scene's constructor.
//   if (can_flow) dam.advance(frame_seconds);
//   for (const Particle& p : dam.water.particles) ...
#pragma once

#include "core/error.hpp"
#include "core/random.hpp"
#include "flip_step.hpp"

namespace plab::navier_stokes {

inline bool can_simulate_water(Setup& setup) {
  const bool has_core = written_stages(setup, integration::midpoint_step).all();
  return setup.is_written(with_water, crowding, flow_of, extended, gathered) && has_core;
}

/// The tank stands on y = 0, centred on the y axis, and is 5a long and 3a high. The column starts
/// at the low end of x. Its width is a and its height is 2a, as in Martin and Moyce (1952).
struct DamSettings {
  double width = 0.8;  ///< a, in m.
  int cells = 8;       ///< Across a.
  double breadth = 1;  ///< The tank's size along z, divided by a. 0 means two dimensions.
  std::uint64_t seed = 1;
};

class DamBreak {
 public:
  FlipWater water;
  double spray_rate = 12;  ///< Drops per second from each fast particle at the surface.

  /// The solids must not overlap the column.
  explicit DamBreak(const DamSettings& settings, std::vector<Solid> solids = {})
      : water{grid_for(settings), std::move(solids)},
        width_{settings.width},
        random_{settings.seed} {
    const Index count{2 * settings.cells, 4 * settings.cells,
                      water.is_2d() ? 1 : 2 * water.grid.cells.z};
    const Vec3 spread{1, 1, water.is_2d() ? 0 : 1};
    const Field lattice{count, water.grid.origin + water.particle_spacing() * (1.0 - spread / 2.0),
                        water.particle_spacing()};
    for (const Index& i : lattice.indices()) {
      const Vec3 jitter = 0.45 * water.particle_spacing() * random_.uniform(-spread, spread);
      water.particles.push_back({lattice.position(i) + jitter, Vec3{0}});
    }
  }

  /// Takes steps in which the fastest water moves by about one cell.
  void advance(double seconds) {
    const double fastest = 1.3 * std::sqrt(4 * -earth_gravity.y * width_);
    const int steps = static_cast<int>(std::ceil(seconds * fastest / water.grid.spacing));
    for (int n = 0; n < steps; ++n) {
      flip_step(water, seconds / steps);
      if (water.enabled.move) move_spray(seconds / steps);
    }
  }

  /// Drops that are only for show. They do not affect the water.
  const State& spray() const { return spray_; }

  /// How far the water reaches from the wall behind it, in m.
  double front() const {
    double most = water.grid.origin.x;
    for (const Particle& p : water.particles) most = std::max(most, p.position.x);
    return std::min(most + water.particle_spacing() / 2, water.tank().high.x) - water.grid.origin.x;
  }

  /// The volume of the water, divided by that at the start. No cell counts as more than full.
  double volume() const {
    double full = 0;
    for (const double share : water.fullness.values) full += std::min(share, 1.0);
    return water.dry_domain ? full * water.particles_per_cell() / water.particles.size() : 1;
  }

 private:
  static Grid grid_for(const DamSettings& settings) {
    const int n = settings.cells;
    if (!(settings.width > 0 && n >= 2 && n <= 32 && settings.breadth >= 0 &&
          settings.breadth <= 3)) {
      throw InputError{
          "a dam needs a width above 0, from 2 to 32 cells, and a breadth from 0 to 3."};
    }
    const int layers = std::max(1, static_cast<int>(std::lround(settings.breadth * n)));
    return standing_grid({5 * n, 3 * n, layers}, settings.width / n);
  }

  /// Drops fly through still air until they meet water or a solid. They may leave the tank.
  void move_spray(double dt) {
    for (const Particle& p : water.particles) {
      const double speed = glm::length(p.velocity);
      if (speed < 2 || water.fullness.nearest(cell_at(water.grid, p.position)) > 0.4) continue;
      if (random_.uniform() >= spray_rate * dt) continue;
      const Vec3 scatter = random_.uniform(Vec3{-1}, Vec3{1}) * Vec3{1, 1, water.is_2d() ? 0 : 1};
      spray_.push_back({p.position, p.velocity + 0.22 * speed * scatter});
    }
    spray_ =
        checked_update(blown, spray_, Flow{}, 2, earth_gravity, integration::midpoint_step, dt);
    std::erase_if(spray_, [&](const Particle& drop) {
      const Vec3 x = drop.position;
      if (x.y > water.tank().high.y) return false;
      return water.allowed_position(x) != x || water.fullness.nearest(cell_at(water.grid, x)) > 0.6;
    });
  }

  double width_;
  Random random_;
  State spray_;
};

}  // namespace plab::navier_stokes
