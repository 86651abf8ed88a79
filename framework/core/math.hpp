/// \file
/// The vectors of the course. Units are SI, and y points up.
#pragma once

// Without this GLM leaves `Vec3 v;` uninitialised. With it, vectors start as zero and matrices as
// the identity.
#ifndef GLM_FORCE_CTOR_INIT
#define GLM_FORCE_CTOR_INIT
#endif

// With these, a stage means the same under every standard library: a plain abs() of a double does
// not cut it to an int, and std::clamp is there.
#include <math.h>
#include <stdlib.h>

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

namespace plab {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
/// A 3×3 matrix, indexed `m[column][row]`. `Mat3{1}` is the identity and `Mat3{0}` is zero.
using Mat3 = glm::dmat3;

inline constexpr double pi = std::numbers::pi;

/// False if a component is NaN or infinite.
inline bool is_finite(Vec3 v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

}  // namespace plab
