// Works down from the longest step in ever finer strides, and stops as soon as it may.
#include "integration.hpp"

namespace plab::integration {

double energy_ratio(const Integrator& step, const Oscillator& oscillator, double h, int steps) {
  const double omega_squared = oscillator.stiffness / oscillator.mass;
  const auto a = [omega_squared](const State& state, double /*t*/) {
    std::vector<Vec3> result;
    for (const Particle& particle : state) result.push_back(particle.position * -omega_squared);
    return result;
  };
  State state(1);
  state[0].position.x = 1;
  double t = 0;
  for (int n = 0; n < steps; ++n, t += h) state = step(state, a, t, h);
  const auto [x, v] = state[0];
  return glm::dot(x, x) + glm::dot(v, v) / omega_squared;
}

double stability_limit(const Integrator& step, const Oscillator& oscillator, int steps) {
  const auto blows_up = [&](double h) {
    const double ratio = energy_ratio(step, oscillator, h, steps);
    return std::isnan(ratio) || ratio > blow_up_ratio;
  };
  double h = 10 / std::sqrt(oscillator.stiffness / oscillator.mass);
  if (!blows_up(h)) return h;
  for (const double factor : {0.5, 0.9, 0.99, 0.9991}) {
    while (blows_up(h * factor)) h *= factor;
  }
  return h;
}

}  // namespace plab::integration
