// Stage 4.3, Euler's methods. integration.hpp says what each function must do.
#include "integration.hpp"

namespace plab::integration {

State explicit_euler_step(const State& now, const Dynamics& a, double t, double h) {
  not_written("04.3", "explicit_euler_step", now, a, t, h);
}

State semi_implicit_euler_step(const State& now, const Dynamics& a, double t, double h) {
  not_written("04.3", "semi_implicit_euler_step", now, a, t, h);
}

}  // namespace plab::integration
