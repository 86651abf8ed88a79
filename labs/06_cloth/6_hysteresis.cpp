// Stage 6.6, hysteresis. cloth.hpp says what each function must do.
#include "cloth.hpp"

namespace plab::cloth {

double kelvin_voigt_force(double stiffness, double damping, double elongation, double rate) {
  not_written("06.6", "kelvin_voigt_force", stiffness, damping, elongation, rate);
}

double dahl_step(const Dahl& dahl, double friction, double change) {
  not_written("06.6", "dahl_step", dahl, friction, change);
}

double respond(const Law& law, Memory& memory, double strain, double rate) {
  not_written("06.6", "respond", law, memory, strain, rate);
}

double loop_area(std::span<const Vec2> points) {
  not_written("06.6", "loop_area", points);
}

}  // namespace plab::cloth
