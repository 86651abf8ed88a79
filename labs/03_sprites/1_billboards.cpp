// Stage 3.1, billboards. sprites.hpp says what each function must do.
#include "sprites.hpp"

namespace plab::sprites {

Billboard facing_billboard(Vec3 centre, Vec2 size, double angle, const Camera& camera) {
  not_written("03.1", "facing_billboard", centre, size, angle, camera);
}

Billboard axis_billboard(Vec3 centre, Vec2 size, Vec3 axis, Vec3 eye) {
  not_written("03.1", "axis_billboard", centre, size, axis, eye);
}

}  // namespace plab::sprites
