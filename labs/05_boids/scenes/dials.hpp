// A flock's sliders.
#pragma once

#include "boids.hpp"
#include "scene/scene.hpp"

namespace plab::boids {

/// The sliders of a species, which start at `usual`. Unless it `moves`, its limits have none.
class Dials {
 public:
  Dials(Setup& setup, const Species& usual, bool moves = true)
      : usual_{usual},
        separation_{weight(setup, "separation", usual.weights.separation, "m²/s²")},
        alignment_{weight(setup, "alignment", usual.weights.alignment, "1/s")},
        cohesion_{weight(setup, "cohesion", usual.weights.cohesion, "1/s²")},
        sight_{setup.live_number({"sight", usual.senses.radius, usual.senses.radius / 4,
                                  2 * usual.senses.radius, "m", "How far each sees"})},
        field_{setup.live_number({"field_of_view",
                                  std::round(glm::degrees(usual.senses.field_of_view)), 0, 360, "°",
                                  "The whole angle"})},
        most_{setup.integer({"neighbours", static_cast<double>(usual.senses.most), 0, 50, "",
                             "The most that each attends to"})} {
    if (!moves) return;
    turn_rate_ = &setup.live_number(
        {"turn_rate", usual.limits.turn_rate, 0, 8, "rad/s", "The fastest that each can steer"});
    whim_ = &setup.live_number({"whim", usual.limits.whim, 0, 2, "rad/√s", "Chance in its course"});
    steady_ = setup.flag("constant_speed", false, "Lets them steer, but not speed up or slow");
  }

  Species species() const {
    Limits limits = usual_.limits;
    if (whim_ != nullptr) limits = {limits.min_speed, limits.max_speed, *turn_rate_, *whim_};
    if (steady_) limits.min_speed = limits.max_speed = (limits.min_speed + limits.max_speed) / 2;
    return {{sight_, glm::radians(field_), static_cast<std::size_t>(most_)},
            {separation_, alignment_, cohesion_},
            limits,
            usual_.budget};
  }

 private:
  static const double& weight(Setup& setup, const char* rule, double usual, const char* unit) {
    return setup.live_number({rule, usual, 0, 4 * usual, unit, "The weight of this rule"});
  }

  Species usual_;
  const double &separation_, &alignment_, &cohesion_, &sight_, &field_;
  int most_;
  const double *turn_rate_ = nullptr, *whim_ = nullptr;
  bool steady_ = false;
};

}  // namespace plab::boids
