// Stage 4.1, forces. integration.hpp says what each function must do.
#include "integration.hpp"

namespace plab::integration {

Vec3 gravity_force(double mass, Vec3 gravity) {
  not_written("04.1", "gravity_force", mass, gravity);
}

Vec3 drag_force(const Air& air, Vec3 velocity) {
  not_written("04.1", "drag_force", air, velocity);
}

Vec3 spring_force(const Spring& spring, Vec3 a, Vec3 b) {
  not_written("04.1", "spring_force", spring, a, b);
}

double spring_energy(const Spring& spring, Vec3 a, Vec3 b) {
  not_written("04.1", "spring_energy", spring, a, b);
}

Vec3 damping_force(const Spring& spring, const Particle& a, const Particle& b) {
  not_written("04.1", "damping_force", spring, a, b);
}

}  // namespace plab::integration
