// Builds each frame from yaw, pitch and roll.
#include <glm/gtc/quaternion.hpp>

#include "boids.hpp"

namespace plab::boids {

Mat3 level_frame(Vec3 heading) {
  const double yaw = std::atan2(-heading.z, heading.x);
  const double pitch = std::atan2(heading.y, std::hypot(heading.x, heading.z));
  return glm::mat3_cast(glm::angleAxis(yaw, Vec3{0, 1, 0}) * glm::angleAxis(pitch, Vec3{0, 0, 1}));
}

double bank_angle(Vec3 heading, Vec3 acceleration, double gravity) {
  acceleration.y += gravity;
  const Vec3 own = glm::transpose(level_frame(heading)) * acceleration;
  return std::atan2(own.z, own.y);
}

Mat3 orientation(Vec3 heading, double bank) {
  return level_frame(heading) * glm::mat3_cast(glm::angleAxis(bank, Vec3{1, 0, 0}));
}

Vec3 flap(Vec3 point, double hinge, double angle) {
  if (std::abs(point.z) <= hinge) return point;
  const Vec3 pivot{0, 0, std::copysign(hinge, point.z)};
  return pivot + glm::angleAxis(point.z > 0 ? -angle : angle, Vec3{1, 0, 0}) * (point - pivot);
}

}  // namespace plab::boids
