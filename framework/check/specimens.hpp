/// \file
/// Inputs that the tests of several labs use. check.hpp leaves it out, so that a lab's own helpers
/// may have these names.
#pragma once

#include <cmath>
#include <glm/gtc/quaternion.hpp>

#include "check/inputs.hpp"
#include "check/matchers.hpp"

namespace plab::check {

/// A whole number from `low` to `high`.
inline int any_whole(int low, int high) {
  return static_cast<int>(std::floor(generator().uniform(low, high + 1)));
}

/// A unit vector at right angles to `n`.
inline Vec3 any_across(Vec3 n) {
  return glm::normalize(glm::cross(n, any_direction()));
}

inline Mat3 diagonal(double x, double y, double z) {
  return {Vec3{x, 0, 0}, Vec3{0, y, 0}, Vec3{0, 0, z}};
}

/// A quarter turn about z, which takes x to y.
inline const glm::dquat quarter_turn{std::sqrt(0.5), 0, 0, std::sqrt(0.5)};
/// A third of a turn about (1, 1, 1), which takes x to y, y to z and z to x.
inline const glm::dquat third_turn{0.5, 0.5, 0.5, 0.5};

inline glm::dquat any_orientation() {
  return glm::angleAxis(any_number(0.3, 6), any_direction());
}

/// Compares matrices, so that q and −q both pass.
inline IsQuantity IsRotation(const glm::dquat& expected) {
  return {"rotation, as a matrix", "", glm::mat3_cast(expected)};
}

}  // namespace plab::check
