#include "experiments.hpp"

namespace plab::integration {
namespace {

TEST(EnergyRatio, GrowsByAKnownFactorUnderExplicitEuler) {
  for (int steps = 0; steps < trials; ++steps) {
    const Oscillator oscillator{any_number(0.5, 5), any_number(1, 50)};
    const double h = any_number(0.01, 0.2);
    given("{}, {} steps of explicit Euler, h = {} s", describe(oscillator), steps, h);
    const double gain = 1 + h * h * oscillator.stiffness / oscillator.mass;
    EXPECT_THAT(energy_ratio(explicit_euler_step, oscillator, h, steps),
                IsQuantity("ratio", "", std::pow(gain, steps)));
  }
}

TEST(StabilityLimit, HoldsAcrossItsWholeRange) {
  const Oscillator oscillator{any_number(0.5, 5), any_number(1e3, 1e6)};
  const double unit = std::sqrt(oscillator.mass / oscillator.stiffness);
  for (const int steps : {10, 3000}) {
    given("{}, {} steps of explicit Euler", describe(oscillator), steps);
    expect_limit(stability_limit(explicit_euler_step, oscillator, steps),
                 unit * std::sqrt(std::pow(blow_up_ratio, 1.0 / steps) - 1),
                 "Search the whole range from 0 to 10/ω.");
  }
  given("{}, an integrator that never blows up", describe(oscillator));
  expect_limit(stability_limit(breaking_at(0, 1), oscillator, 10), 10 * unit,
               "Search the whole range from 0 to 10/ω.");
}

}  // namespace
}  // namespace plab::integration
