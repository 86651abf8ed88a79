// Stage 3.3, impostors. sprites.hpp says what each function must do.
#include "sprites.hpp"

namespace plab::sprites {

double view_bearing(const Placement& thing, Vec3 eye) {
  not_written("03.3", "view_bearing", thing, eye);
}

int nearest_view(double bearing, int count) {
  not_written("03.3", "nearest_view", bearing, count);
}

int impostor_frame(const Placement& thing, Vec3 eye, Sheet sheet, int kind) {
  not_written("03.3", "impostor_frame", thing, eye, sheet, kind);
}

}  // namespace plab::sprites
