// Stage 5.7, banking and flapping. boids.hpp says what each function must do.
#include "boids.hpp"

namespace plab::boids {

Mat3 level_frame(Vec3 heading) {
  not_written("05.7", "level_frame", heading);
}

double bank_angle(Vec3 heading, Vec3 acceleration, double gravity) {
  not_written("05.7", "bank_angle", heading, acceleration, gravity);
}

Mat3 orientation(Vec3 heading, double bank) {
  not_written("05.7", "orientation", heading, bank);
}

Vec3 flap(Vec3 point, double hinge, double angle) {
  not_written("05.7", "flap", point, hinge, angle);
}

}  // namespace plab::boids
