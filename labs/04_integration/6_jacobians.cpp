// Stage 4.6, Jacobians. integration.hpp says what each function must do.
#include "integration.hpp"

#include <algorithm>

namespace plab::integration {

Mat3 spring_jacobian(const Spring& spring, Vec3 a, Vec3 b) {
  not_written("04.6", "spring_jacobian", spring, a, b);
}

Mat3 damping_jacobian(const Spring& spring, Vec3 a, Vec3 b) {
  not_written("04.6", "damping_jacobian", spring, a, b);
}

Mat3 drag_jacobian(const Air& air, Vec3 velocity) {
  not_written("04.6", "drag_jacobian", air, velocity);
}

Linearisation linearise(const System& system, const State& state) {
  not_written("04.6", "linearise", system, state);
}

}  // namespace plab::integration
