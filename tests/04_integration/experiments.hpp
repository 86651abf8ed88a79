// Made-up integrators whose behaviour is known exactly, for the tests of stage 5.
#pragma once

#include <limits>

#include "systems.hpp"

namespace plab::integration {

inline std::string describe(const Oscillator& oscillator) {
  return fmt::format("mass {} kg, stiffness {} N/m", show(oscillator.mass),
                     show(oscillator.stiffness));
}

/// Multiplies the position by `gain(h)` in each step.
inline Integrator scaling_by(const std::function<double(double)>& gain) {
  return [gain](const State& now, const Dynamics& /*a*/, double /*t*/, double h) {
    State next = one_each(now, 1);
    next[0].position *= gain(h);
    return next;
  };
}

/// Changes nothing in steps up to `limit`, and multiplies the position by `gain` in longer ones.
inline Integrator breaking_at(double limit, double gain) {
  return scaling_by([=](double h) { return h <= limit ? 1 : gain; });
}

/// `advice` is for an answer that is far off.
inline void expect_limit(double found, double expected, const char* advice) {
  const IsQuantity is_limit{"limit", "s", expected};
  EXPECT_THAT(found, is_limit.within(0.05 * expected).because(advice));
  EXPECT_THAT(
      found,
      is_limit.within(1.1e-3 * expected)
          .because("That is near, but not within 0.1% of itself. Halve the gap more often."));
}

}  // namespace plab::integration
