// Spreads each step of a fluid over two frames, so that three-dimensional scenes run in real time.
#pragma once

#include "time_step.hpp"

namespace plab::navier_stokes {

class HalfStepper {
 public:
  static constexpr double step_seconds = 2 * frame_seconds;

  /// Call this once in each frame. The first call does the convection, and the second does the rest
  /// of the step. Only the second changes the fluid and uses `acceleration`.
  void advance(Fluid& fluid, const Acceleration& acceleration = {}) {
    if (!convected_) {
      convected_ = convected_flow(fluid, step_seconds);
      return;
    }
    fluid.flow = std::move(*convected_);
    convected_.reset();
    finish_step(fluid, step_seconds, acceleration);
  }

  /// Whether the next call finishes a step.
  bool is_halfway() const { return convected_.has_value(); }

 private:
  std::optional<Flow> convected_;
};

}  // namespace plab::navier_stokes
