#pragma once

#include "core/math.hpp"

namespace plab {

/// A camera that looks at a point from a place on a sphere round it.
struct Orbit {
  Vec3 target{0, 1, 0};  ///< m
  double distance = 8;   ///< m
  double yaw = 30;       ///< Degrees round y. At 0 the camera is on the +z side, at 90 on +x.
  double pitch = 15;     ///< Degrees above the horizon.

  bool operator==(const Orbit&) const = default;
};

/// Where a camera is, and how it is turned.
struct Viewpoint {
  Vec3 eye;                 ///< m
  Vec3 right, up, forward;  ///< Unit vectors. `right` is always level.
};

inline Viewpoint viewpoint_of(const Orbit& orbit) {
  const double yaw = glm::radians(orbit.yaw);
  const double pitch = glm::radians(orbit.pitch);
  const Vec3 forward =
      -Vec3{std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
  const Vec3 right{std::cos(yaw), 0, -std::sin(yaw)};
  return {orbit.target - orbit.distance * forward, right, glm::cross(right, forward), forward};
}

}  // namespace plab
