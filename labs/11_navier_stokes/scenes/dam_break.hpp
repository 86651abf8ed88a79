// A column of water that collapses in a tank, by PIC/FLIP. It draws nothing, so other labs can use
// it: include "11_navier_stokes/scenes/dam_break.hpp", and list 11.2 to 11.6 and 11.9 in `needs`.
//
//   DamBreak dam{{}};
//   const bool flows = can_break_dam(setup);   // Once, in the scene's constructor.
//   if (flows) dam.advance(frame_seconds);
//   for (const Particle& p : dam.water()) ...   // Each stands for a cube of side dam.grain().
#pragma once

#include "core/error.hpp"
#include "core/random.hpp"
#include "fluid.hpp"

namespace plab::navier_stokes {

inline bool can_break_dam(Setup& setup) {
  const bool core = skills_of(setup, integration::midpoint_step).all();
  return can_pour(setup) && core;
}

/// The tank stands on y = 0 round the y axis. It is 5 a long and 3 a high. The column is at its low
/// x, and is a wide and 2 a high, as Martin and Moyce's (1952) was.
struct DamSettings {
  double width = 0.8;  ///< a, in m.
  int cells = 8;       ///< Across a.
  double breadth = 1;  ///< Of the tank along z, over a. At 0 the water is two-dimensional.
  std::uint64_t seed = 1;
};

class DamBreak {
 public:
  double flip = 0.95;      ///< α
  double spray_rate = 12;  ///< Drops a second, from each particle that is fast and in the open.
  bool spreads = true;     ///< Whether crowded particles are moved apart.
  Steps on;

  /// The solids stand still, and clear of the column.
  explicit DamBreak(const DamSettings& settings, std::vector<Solid> solids = {})
      : width_{settings.width},
        grid_{grid_for(settings)},
        solids_{std::move(solids)},
        random_{settings.seed} {
    const Index count{2 * settings.cells, 4 * settings.cells, is_flat() ? 1 : 2 * grid_.cells.z};
    const Vec3 spread{1, 1, is_flat() ? 0 : 1};
    const Field lattice{count, grid_.origin + grain() * (1.0 - spread / 2.0), grain()};
    for (const Index& i : lattice.indices()) {
      const Vec3 jitter = 0.45 * grain() * random_.uniform(-spread, spread);
      water_.push_back({lattice.position(i) + jitter, Vec3{0}});
    }
    projector_.solving = Solving::gradients;
    projector_.tolerance = 1e-3;
  }

  /// Takes steps in which the fastest water goes about one cell.
  void advance(double seconds) {
    const double fastest = 1.3 * std::sqrt(4 * -gravity.y * width_);
    const int steps = static_cast<int>(std::ceil(seconds * fastest / grid_.spacing));
    for (int n = 0; n < steps; ++n) step(seconds / steps);
  }

  /// Always the same particles, in the same order.
  const State& water() const { return water_; }
  /// Drops, which weigh nothing and come and go.
  const State& spray() const { return spray_; }
  /// The particles' spacing at rest, in m.
  double grain() const { return grid_.spacing / 2; }
  Bounds tank() const { return {grid_.origin, grid_.origin + grid_.spacing * Vec3{grid_.cells}}; }
  const Domain& domain() const { return domain_; }
  const Flow& flow() const { return flow_; }
  const Field& pressure() const { return pressure_; }

  /// How far the water reaches from the wall behind it, in m.
  double front() const {
    double most = grid_.origin.x;
    for (const Particle& p : water_) most = std::max(most, p.position.x);
    return std::min(most + grain() / 2, tank().high.x) - grid_.origin.x;
  }

  /// The room that the water takes, over that at the start. No cell counts as more than full.
  double volume() const {
    double full = 0;
    for (const double share : fullness_.values) full += std::min(share, 1.0);
    return blocked_ ? full * per_cell() / water_.size() : 1;  // Before the first step, all of it.
  }

 private:
  inline static const Vec3 gravity{0, -9.81, 0};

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

  bool is_flat() const { return grid_.axes() == 2; }
  double per_cell() const { return is_flat() ? 4 : 8; }

  void step(double dt) {
    if (!blocked_) blocked_ = with_solids({grid_}, solids_);
    const Domain dry = on.obstacles ? *blocked_ : Domain{grid_};
    domain_ = checked(dry, "Stage 11.9: with_water", with_water(dry, water_));
    fullness_ = checked(fullness_, "Stage 11.9: crowding", crowding(fullness_, water_));
    for (double& share : fullness_.values) share /= per_cell();

    // 1. The particles have done the convection, by carrying their velocities with them.
    const Flow before = widened(checked(flow_, "Stage 11.9: flow_of", flow_of(grid_, water_)));
    flow_ = before;
    if (on.update) {
      const Acceleration weight = [](Vec3) { return gravity; };
      flow_ = checked(before, "Stage 11.2: accelerated", accelerated(before, weight, dt));
    }
    // 2 and 3.
    flow_ = held(flow_);
    pressure_ = on.pressure ? projector_.project(flow_, domain_, 1000, dt) : grid_.centres();
    flow_ = held(widened(flow_));
    water_ = checked(water_, "Stage 11.9: gathered", gathered(water_, before, flow_, flip));
    // 4.
    if (!on.move) return;
    move_water(on.pressure && spreads ? spreading(dt) : flow_, dt);
    move_spray(dt);
  }

  Flow held(const Flow& flow) const {
    return checked(flow, "Stage 11.3: constrained", constrained(flow, domain_, Wall::free_slip));
  }
  Flow widened(const Flow& flow) const {
    return checked(flow, "Stage 11.9: extended", extended(flow, domain_));
  }

  /// No divergence keeps a volume only to first order, and the errors add up. So the particles also
  /// ride a flow that evens out their crowding, and that adds nothing to their velocities (after
  /// Kugelstadt and others 2019).
  Flow spreading(double dt) const {
    const Rows rows{domain_};
    std::vector<double> b;
    b.reserve(rows.cells.size());
    for (const Index& i : rows.cells) {
      // A cell beside air or a solid may rightly be part empty.
      bool deep = true;
      for (const Index& side : grid_.sides()) {
        deep = deep && (!domain_.cells.has(i + side) || domain_.is(Kind::fluid, i + side));
      }
      const double excess = std::clamp(fullness_[i] - 1, deep ? -0.5 : 0, 0.5);
      b.push_back(0.5 * excess * grid_.spacing * grid_.spacing / dt);
    }
    const std::vector<double> p = projector_.solve(std::move(b));
    const Field push =
        filled(fullness_, [&](Index i) { return rows.of[i] < 0 ? 0 : p[rows.of[i]]; });
    return checked(flow_, "Stage 11.4: projected", projected(flow_, domain_, push, 1, 1));
  }

  Vec3 in_tank(Vec3 point) const {
    return glm::clamp(point, tank().low + grain() / 4, tank().high - grain() / 4);
  }

  /// The point, moved into the tank and out of the solids, if one move does both.
  std::optional<Vec3> allowed(Vec3 point) const {
    std::optional<Vec3> free = in_tank(point);
    if (!on.obstacles) return free;
    for (const Solid& solid : solids_) free = free ? solid.freed(*free) : free;
    return free && *free == in_tank(*free) ? free : std::nullopt;
  }

  void move_water(const Flow& flow, double dt) {
    std::vector<Vec3> points;
    points.reserve(water_.size());
    for (const Particle& p : water_) points.push_back(p.position);
    points = all_carried(std::move(points), flow, integration::midpoint_step, dt);
    for (std::size_t n = 0; n < water_.size(); ++n) {
      water_[n].position = allowed(points[n]).value_or(water_[n].position);
    }
  }

  /// Drops fly through still air until they meet water or a solid. They may clear the tank's rim.
  void move_spray(double dt) {
    for (const Particle& p : water_) {
      const double speed = glm::length(p.velocity);
      if (speed < 2 || fullness_.nearest(cell_at(grid_, p.position)) > 0.4) continue;
      if (random_.uniform() >= spray_rate * dt) continue;
      const Vec3 scatter = random_.uniform(Vec3{-1}, Vec3{1}) * Vec3{1, 1, is_flat() ? 0 : 1};
      spray_.push_back({p.position, p.velocity + 0.22 * speed * scatter});
    }
    spray_ = checked(spray_, "Stage 11.6: blown",
                     blown(spray_, Flow{}, 2, gravity, integration::midpoint_step, dt));
    std::erase_if(spray_, [&](const Particle& drop) {
      const Vec3 x = drop.position;
      if (x.y > tank().high.y) return false;
      return allowed(x) != x || fullness_.nearest(cell_at(grid_, x)) > 0.6;
    });
  }

  double width_;
  Grid grid_;
  std::vector<Solid> solids_;
  Random random_;
  State water_, spray_;
  std::optional<Domain> blocked_;
  Domain domain_{grid_};
  Flow flow_{grid_};
  Field pressure_ = grid_.centres(), fullness_ = grid_.centres();
  Projector projector_;
};

}  // namespace plab::navier_stokes
