#pragma once

#include "scene/scene.hpp"

namespace plab::bodies {

/// The clock of a scene that restarts at regular times.
class RestartTimer {
 public:
  /// Advances the clock. Returns true if the scene should restart now.
  bool tick(double period, double seconds = frame_seconds) {
    age_ += seconds;
    if (age_ < period + 1e-6) return false;
    age_ = 0;
    return true;
  }
  double age() const { return age_; }

 private:
  double age_ = 0;
};

}  // namespace plab::bodies
