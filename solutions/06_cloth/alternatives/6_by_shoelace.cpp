// Blends the friction towards its goal, and finds the area by cross products.
#include "cloth.hpp"

namespace plab::cloth {

double kelvin_voigt_force(double stiffness, double damping, double elongation, double rate) {
  return glm::dot(Vec2{stiffness, damping}, Vec2{elongation, rate});
}

double dahl_step(const Dahl& dahl, double friction, double change) {
  if (change == 0) return friction;
  if (change < 0) return -dahl_step(dahl, -friction, -change);
  return glm::mix(friction, dahl.most, -std::expm1(-change / dahl.reach));
}

double respond(const Law& law, Memory& memory, double strain, double rate) {
  memory = {strain, dahl_step(law.dahl, memory.friction, strain - memory.strain)};
  return kelvin_voigt_force(1, law.damping, curve_stress(law.curve, strain), rate) +
         memory.friction;
}

double loop_area(std::span<const Vec2> points) {
  double twice = 0;
  for (std::size_t n = 2; n < points.size(); ++n) {
    const Vec2 a = points[n - 1] - points[0];
    const Vec2 b = points[n] - points[0];
    twice += a.y * b.x - a.x * b.y;
  }
  return twice / 2;
}

}  // namespace plab::cloth
