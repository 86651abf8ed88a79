// Stage 1.5, the impact shadow. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

#include <algorithm>

namespace plab::bouncing {

double floor_gap(Vec3 centre, double radius) {
  // BEGIN SOLUTION
  return std::max(centre.y - radius, 0.0);
  // END SOLUTION
}

Shadow impact_shadow(Vec3 centre, double radius, double spread) {
  // BEGIN SOLUTION
  const double shadow_radius = radius + spread * floor_gap(centre, radius);
  const double ratio = radius / shadow_radius;
  return {Vec3{centre.x, 0, centre.z}, shadow_radius, ratio * ratio};
  // END SOLUTION
}

}  // namespace plab::bouncing
