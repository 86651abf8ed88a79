// Stage 1.0, warm-up. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

namespace plab::bouncing {

// Replace each not_written(...) line with your own code.

double speed(Vec3 velocity) {
  // BEGIN SOLUTION
  return glm::length(velocity);
  // END SOLUTION
}

Vec3 point_between(Vec3 a, Vec3 b, double share) {
  // BEGIN SOLUTION
  return a + share * (b - a);
  // END SOLUTION
}

Vec3 centre_of(std::span<const Vec3> points) {
  // BEGIN SOLUTION
  if (points.empty()) return Vec3{0};
  Vec3 sum{0};
  for (const Vec3& point : points) sum += point;
  return sum / static_cast<double>(points.size());
  // END SOLUTION
}

}  // namespace plab::bouncing
