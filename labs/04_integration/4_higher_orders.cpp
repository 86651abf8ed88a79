// Stage 4.4, higher orders. integration.hpp says what each function must do.
#include "integration.hpp"

namespace plab::integration {

State midpoint_step(const State& now, const Dynamics& a, double t, double h) {
  not_written("04.4", "midpoint_step", now, a, t, h);
}

State rk4_step(const State& now, const Dynamics& a, double t, double h) {
  not_written("04.4", "rk4_step", now, a, t, h);
}

State verlet_step(const State& now, const Dynamics& a, double t, double h) {
  not_written("04.4", "verlet_step", now, a, t, h);
}

}  // namespace plab::integration
