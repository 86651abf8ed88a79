// Stage 1.3, bounces. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

namespace plab::bouncing {

double rest_time(const State& start, const Ball& ball, double g) {
  not_written("01.3", "rest_time", start, ball, g);
}

Vec3 rest_position(const State& start, const Ball& ball, double g) {
  not_written("01.3", "rest_position", start, ball, g);
}

State bouncing_state(const State& start, const Ball& ball, double g, double t) {
  not_written("01.3", "bouncing_state", start, ball, g, t);
}

}  // namespace plab::bouncing
