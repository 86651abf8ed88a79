#include "viewer/orbit_control.hpp"

#include <algorithm>

namespace plab {
namespace {

void keep_in_bounds(Orbit& orbit, Backdrop backdrop) {
  orbit.distance = std::clamp(orbit.distance, 0.01, 1e4);
  if (backdrop != Backdrop::space) {
    const double least_sine = std::clamp(0.03 - orbit.target.y / orbit.distance, -1.0, 1.0);
    orbit.pitch = std::max(orbit.pitch, glm::degrees(std::asin(least_sine)));
  }
  orbit.pitch = std::clamp(orbit.pitch, -89.0, 89.0);
}

}  // namespace

void turn(Orbit& orbit, double yaw, double pitch, Backdrop backdrop) {
  orbit.yaw = std::remainder(orbit.yaw + yaw, 360);
  orbit.pitch += pitch;
  keep_in_bounds(orbit, backdrop);
}

void zoom(Orbit& orbit, double notches, Backdrop backdrop) {
  orbit.distance *= std::pow(0.9, notches);
  keep_in_bounds(orbit, backdrop);
}

void pan(Orbit& orbit, const Camera& camera, glm::vec2 pixels, Backdrop backdrop) {
  const glm::vec2 metres = pixels * camera.distance / camera.focal_length;
  orbit.target += Vec3{metres.y * camera.up - metres.x * camera.right};
  if (backdrop != Backdrop::space) orbit.target.y = std::max(orbit.target.y, 0.0);
  keep_in_bounds(orbit, backdrop);
}

}  // namespace plab
