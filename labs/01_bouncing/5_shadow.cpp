// Stage 1.5, the impact shadow. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

#include <algorithm>

namespace plab::bouncing {

double floor_gap(Vec3 centre, double radius) {
  not_written("01.5", "floor_gap", centre, radius);
}

Shadow impact_shadow(Vec3 centre, double radius, double spread) {
  not_written("01.5", "impact_shadow", centre, radius, spread);
}

}  // namespace plab::bouncing
