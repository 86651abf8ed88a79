// Stage 6.6, hysteresis. cloth.hpp says what each function must do.
#include "cloth.hpp"

namespace plab::cloth {

double kelvin_voigt_force(double stiffness, double damping, double elongation, double rate) {
  // BEGIN SOLUTION
  return stiffness * elongation + damping * rate;
  // END SOLUTION
}

double dahl_step(const Dahl& dahl, double friction, double change) {
  // BEGIN SOLUTION
  const double goal = change > 0 ? dahl.most : -dahl.most;
  return goal + (friction - goal) * std::exp(-std::abs(change) / dahl.reach);
  // END SOLUTION
}

double respond(const Law& law, Memory& memory, double strain, double rate) {
  // BEGIN SOLUTION
  memory.friction = dahl_step(law.dahl, memory.friction, strain - memory.strain);
  memory.strain = strain;
  return curve_stress(law.curve, strain) + law.damping * rate + memory.friction;
  // END SOLUTION
}

double loop_area(std::span<const Vec2> points) {
  // BEGIN SOLUTION
  double work = 0;
  for (std::size_t n = 0; n < points.size(); ++n) {
    const Vec2& from = points[n];
    const Vec2& to = points[(n + 1) % points.size()];
    work += (from.y + to.y) / 2 * (to.x - from.x);
  }
  return work;
  // END SOLUTION
}

}  // namespace plab::cloth
