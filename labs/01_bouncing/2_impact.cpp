// Stage 1.2, impact. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

namespace plab::bouncing {

double impact_time(const State& start, const Ball& ball, double g) {
  not_written("01.2", "impact_time", start, ball, g);
}

State impact_state(const State& start, const Ball& ball, double g) {
  not_written("01.2", "impact_state", start, ball, g);
}

Vec3 rebound_velocity(Vec3 velocity, const Ball& ball) {
  not_written("01.2", "rebound_velocity", velocity, ball);
}

}  // namespace plab::bouncing
