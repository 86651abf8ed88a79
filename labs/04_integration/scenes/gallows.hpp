// Weights that hang on springs from a beam, each moved by an integrator.
#pragma once

#include <memory>
#include <utility>

#include "geometry/models.hpp"
#include "methods.hpp"

namespace plab::integration {

/// A coil spring between two points.
inline void draw_coil(DrawList& list, Vec3 from, Vec3 to, double radius, Color color) {
  constexpr int turns = 11;
  constexpr int points = 14 * turns;
  const Vec3 along = to - from;
  const Vec3 side = glm::normalize(glm::cross(along, Vec3{0.01, 0, 1}));
  const Vec3 front = glm::normalize(glm::cross(along, side));
  std::vector<Vec3> path{from};
  for (int i = 0; i <= points; ++i) {
    const double share = static_cast<double>(i) / points;
    const double angle = 2 * pi * turns * share;
    path.push_back(from + (0.05 + 0.85 * share) * along +
                   radius * (std::cos(angle) * side + std::sin(angle) * front));
  }
  path.push_back(to);
  list.path(path, color, 2.5);
}

/// One oscillator along x, released from rest at x = 1, and stepped to keep up with the clock.
class Weight {
 public:
  Weight(Integrator step, double omega, double damping_ratio, double h)
      : step_{std::move(step)}, omega_{omega}, damping_ratio_{damping_ratio}, h_{h} {}

  void advance_to(double time) {
    const Dynamics a = [this](const State& state, double /*t*/) {
      const auto [x, v] = state.at(0);
      return std::vector{-omega_ * omega_ * x - 2 * damping_ratio_ * omega_ * v};
    };
    if (held_) {
      shown_ = *std::exchange(held_, std::nullopt);
      now_ = before_ = {{shown_, 0, 0}, Vec3{0}};
      steps_ = std::ceil(time / h_ - 1e-9);
      widest_ = std::abs(shown_);
      return;
    }
    // A run that has blown up stops well short of overflow.
    for (; steps_ * h_ < time - 1e-9 && !(energy() > 1e30); ++steps_) {
      before_ = now_;
      now_ = step_({now_}, a, steps_ * h_, h_).at(0);
      widest_ = std::max(widest_, std::abs(now_.position.x));
    }
    const double early = std::max(steps_ - time / h_, 0.0);
    shown_ = glm::mix(now_.position.x, before_.position.x, early);
  }

  /// Holds it still at this position, until just after the next advance_to().
  void hold(double position) { held_ = position; }

  /// On each kilogram, in N for a position in m.
  double spring_force() const { return -omega_ * omega_ * shown_; }
  double damping_force() const { return -2 * damping_ratio_ * omega_ * velocity(); }
  double velocity() const { return now_.velocity.x; }
  /// Between steps, the position on the straight line from one to the next.
  double shown() const { return shown_; }
  double widest() const { return widest_; }
  /// (x, v/ω), which goes round the unit circle if all is well.
  Vec2 phase() const { return {now_.position.x, now_.velocity.x / omega_}; }
  /// As a share of the energy at the start.
  double energy() const { return glm::dot(phase(), phase()); }

 private:
  Integrator step_;
  double omega_, damping_ratio_, h_;
  Particle now_{{1, 0, 0}, Vec3{0}};
  Particle before_ = now_;
  std::optional<double> held_;
  double steps_ = 0, shown_ = 1, widest_ = 1;
};

/// The beam, with a hook for each weight.
class Gallows {
 public:
  /// A position of 1 is drawn `amplitude` metres above the point of rest.
  Gallows(std::size_t hooks, double amplitude) : hooks_{hooks}, amplitude_{amplitude} {
    const double end = width / 2 + 0.1;
    for (const Bounds& box : {Bounds{{-end - 0.2, top, -0.1}, {end + 0.2, top + 0.14, 0.1}},
                              Bounds{{-end - 0.1, 0, -0.07}, {-end, top, 0.07}},
                              Bounds{{end, 0, -0.07}, {end + 0.1, top, 0.07}}}) {
      timbers_.push_back(std::make_shared<Mesh>(box_mesh(box)));
    }
  }

  Vec3 place(std::size_t hook, double position) const {
    return {width * ((hook + 0.5) / hooks_ - 0.5), rest + amplitude_ * position, 0};
  }
  /// Whether a weight has swung so far that it would have hit the beam.
  bool has_snapped(const Weight& weight) const { return amplitude_ * weight.widest() > reach; }

  /// One that has snapped lies on the floor.
  Tracked track(std::size_t hook, const Weight& weight, Color color) const {
    const auto id = static_cast<std::uint32_t>(hook);
    if (has_snapped(weight)) return {id, {place(hook, 0).x, radius, 0.3}, radius, color};
    return {id, place(hook, weight.shown()), radius, color, {0, amplitude_ * weight.velocity(), 0}};
  }

  /// Positions count from the point of rest, so the spring's force is what gravity leaves of it.
  Inspection inspect(const Weight& weight) const {
    Inspection inspection{{{"mass", 1, "kg"}, {"E / E₀", weight.energy()}}, {}, true};
    if (has_snapped(weight)) return inspection;
    inspection.forces.push_back({"spring", {0, amplitude_ * weight.spring_force(), 0}});
    if (weight.damping_force() != 0) {
      inspection.forces.push_back({"damper", {0, amplitude_ * weight.damping_force(), 0}});
    }
    return inspection;
  }

  /// The position that is nearest to a place, short of where a spring would snap.
  double position_near(Vec3 point) const {
    return std::clamp(point.y - rest, -0.8 * reach, 0.8 * reach) / amplitude_;
  }

  void draw(DrawList& list) const {
    for (const auto& timber : timbers_) list.models.push_back({timber, rgb(0xe8d9b8)});
  }

  void draw_weight(DrawList& list, std::size_t hook, const Weight& weight, Color color,
                   const std::string& label) const {
    const double x = place(hook, 0).x;
    const bool snapped = has_snapped(weight);
    const Vec3 centre = track(hook, weight, color).position;
    draw_coil(list, {x, top, 0}, snapped ? Vec3{x, top - 0.7, 0} : centre + Vec3{0, radius, 0},
              0.12, blend(color, palette(5), 0.5));
    list.sphere(centre, radius, color, 0.15);
    list.labels.push_back({{x, top + 0.18, 0}, label, color});
    if (snapped) list.labels.push_back({centre + Vec3{0, radius + 0.05, 0}, "blew up", palette(5)});
  }

  static constexpr double radius = 0.2;  // m, of a weight

 private:
  static constexpr double width = 5, top = 4.2, rest = 2, reach = 1.7;  // m

  std::size_t hooks_;
  double amplitude_;
  std::vector<std::shared_ptr<const Mesh>> timbers_;
};

}  // namespace plab::integration
