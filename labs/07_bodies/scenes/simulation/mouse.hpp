// The force with which the mouse drags a body.
#pragma once

#include "bodies.hpp"

namespace plab::bodies {

inline Vec3 clamp_length(double length, Vec3 v) {
  return v * (length / std::max(glm::length(v), length));
}

/// How the mouse pulls a point of a body: through a damped spring of limited strength.
inline Pull mouse_pull(const RigidBody& body, Vec3 local, Vec3 place) {
  const auto [x, u] = body_point(body, local);
  return {x, body.mass * clamp_length(60, 80.0 * (place - x) - 9.0 * u)};
}

}  // namespace plab::bodies
