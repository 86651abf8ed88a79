// Stage 4.4, higher orders. integration.hpp says what each function must do.
#include "integration.hpp"

namespace plab::integration {

// BEGIN HIDDEN
namespace {

/// F(y, t): how fast each position and each velocity changes.
struct Slope {
  std::vector<Vec3> dx, dv;
};

Slope slope(const State& y, const Dynamics& a, double t) {
  Slope k{{}, a(y, t)};
  k.dx.reserve(y.size());
  for (const Particle& particle : y) k.dx.push_back(particle.velocity);
  return k;
}

/// y + h·k
State advance(State y, double h, const Slope& k) {
  for (std::size_t i = 0; i < y.size(); ++i) {
    y[i].position += h * k.dx[i];
    y[i].velocity += h * k.dv[i];
  }
  return y;
}

}  // namespace
// END HIDDEN

State midpoint_step(const State& now, const Dynamics& a, double t, double h) {
  // BEGIN SOLUTION
  const State middle = advance(now, h / 2, slope(now, a, t));
  return advance(now, h, slope(middle, a, t + h / 2));
  // END SOLUTION
}

State rk4_step(const State& now, const Dynamics& a, double t, double h) {
  // BEGIN SOLUTION
  const Slope k1 = slope(now, a, t);
  const Slope k2 = slope(advance(now, h / 2, k1), a, t + h / 2);
  const Slope k3 = slope(advance(now, h / 2, k2), a, t + h / 2);
  const Slope k4 = slope(advance(now, h, k3), a, t + h);
  return advance(advance(advance(advance(now, h / 6, k1), h / 3, k2), h / 3, k3), h / 6, k4);
  // END SOLUTION
}

State verlet_step(const State& now, const Dynamics& a, double t, double h) {
  // BEGIN SOLUTION
  // The new positions, and a guess at the new velocities.
  const std::vector<Vec3> a0 = a(now, t);
  State next = now;
  for (std::size_t i = 0; i < now.size(); ++i) {
    next[i].position += h * now[i].velocity + 0.5 * h * h * a0[i];
    next[i].velocity += h * a0[i];
  }

  // The velocities again, from the mean of the accelerations at both ends.
  const std::vector<Vec3> a1 = a(next, t + h);
  for (std::size_t i = 0; i < now.size(); ++i) {
    next[i].velocity = now[i].velocity + 0.5 * h * (a0[i] + a1[i]);
  }
  return next;
  // END SOLUTION
}

}  // namespace plab::integration
