// What this lab's scenes share: a ball's flight and shadow, as far as they are written.
#pragma once

#include "bouncing.hpp"
#include "scene/scene.hpp"

namespace plab::bouncing {

/// Flies a ball with the best functions that the student has so far.
class Flight {
 public:
  explicit Flight(Setup& setup) {
    const State trial{{0, 1, 0}, {1, 1, 0}};
    falls_ = setup.written([&] { free_fall_position(trial, Vec3{0}, 1); });
    has_velocity_ = setup.written([&] { free_fall_velocity(trial, Vec3{0}, 1); });
    lands_ = setup.written([&] {
      impact_time(trial, {}, 10);
      impact_state(trial, {}, 10);
    });
    bounces_ = setup.written([&] {
      for (const double t : {0.0, 0.6, 100.0}) bouncing_state(trial, {}, 10, t);
    });
    shadows_ = setup.written([&] { impact_shadow(trial.position, 0.1, 0.1); });
  }

  /// With nothing written the ball hangs where it starts. With stage 1 it falls through the floor,
  /// with stage 2 it sticks where it lands, and with stage 3 it bounces.
  State at(const State& start, const Ball& ball, double g, double t) const {
    if (bounces_) return bouncing_state(start, ball, g, t);
    if (lands_ && t >= impact_time(start, ball, g)) {
      return {impact_state(start, ball, g).position, Vec3{0}};
    }
    const Vec3 gravity{0, -g, 0};
    return {falls_ ? free_fall_position(start, gravity, t) : start.position,
            has_velocity_ ? free_fall_velocity(start, gravity, t) : Vec3{0}};
  }

  void draw_shadow(DrawList& list, Vec3 centre, double radius, double spread) const {
    if (!shadows_ || centre.y < 0 || radius <= 0) return;
    const Shadow shadow = impact_shadow(centre, radius, spread);
    // Lifted a little, so that the floor does not cover it.
    list.disc(shadow.centre + Vec3{0, 0.002, 0}, shadow.radius, Color{0, 0, 0, shadow.darkness});
  }

  bool has_shadows() const { return shadows_; }

 private:
  bool falls_, has_velocity_, lands_, bounces_, shadows_;
};

/// The parameters of gravity and of a bounce. They follow their sliders at once: with a closed form
/// there is no history to redo.
struct BounceParameters {
  BounceParameters(Setup& setup, double usual_restitution, double usual_slip)
      : gravity{setup.live_number(
            {"gravity", 9.81, 0.5, 30, "m/s²", "1.62 on the Moon, 24.8 on Jupiter"})},
        restitution{setup.live_number(
            {"restitution", usual_restitution, 0, 0.99, "", "Share of vertical speed kept"})},
        slip{setup.live_number({"slip", usual_slip, 0, 1, "", "Share of horizontal speed kept"})} {}

  /// The forces on each kilogram of a ball. One that lies on the floor is held up by it.
  std::vector<NamedForce> forces(const State& state, double radius) const {
    std::vector<NamedForce> list{{"gravity", {0, -gravity, 0}}};
    if (state.velocity.y == 0 && std::abs(state.position.y - radius) < 1e-9) {
      list.push_back({"floor", {0, gravity, 0}});
    }
    return list;
  }

  const double& gravity;
  const double& restitution;
  const double& slip;
};

}  // namespace plab::bouncing
