// Stage 1.0, warm-up. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

namespace plab::bouncing {

// Replace each not_written(...) line with your own code.

double speed(Vec3 velocity) {
  not_written("01.0", "speed", velocity);
}

Vec3 point_between(Vec3 a, Vec3 b, double share) {
  not_written("01.0", "point_between", a, b, share);
}

Vec3 centre_of(std::span<const Vec3> points) {
  not_written("01.0", "centre_of", points);
}

}  // namespace plab::bouncing
