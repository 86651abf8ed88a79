// Stage 1.1, free fall. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

namespace plab::bouncing {

Vec3 free_fall_position(const State& start, Vec3 gravity, double t) {
  not_written("01.1", "free_fall_position", start, gravity, t);
}

Vec3 free_fall_velocity(const State& start, Vec3 gravity, double t) {
  not_written("01.1", "free_fall_velocity", start, gravity, t);
}

Vec3 launch_velocity(Vec3 from, Vec3 to, Vec3 gravity, double duration) {
  not_written("01.1", "launch_velocity", from, to, gravity, duration);
}

}  // namespace plab::bouncing
