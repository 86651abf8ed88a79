#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace plab {

/// Uniform draws that are the same on every platform, which the standard distributions are not.
/// The generator is SplitMix64 (Steele, Lea and Flood 2014).
class Random {
 public:
  /// Each `stream` of one seed is a sequence of its own, such as one per particle.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_{mix(mix(seed) + stream)} {}

  /// 64 random bits.
  std::uint64_t bits() { return mix(state_ += 0x9e3779b97f4a7c15U); }

  /// A number in [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  /// A number in [low, high).
  double uniform(double low, double high) { return low + (high - low) * uniform(); }

  /// A point in the box with these corners.
  Vec3 uniform(Vec3 low, Vec3 high) {
    return Vec3{uniform(low.x, high.x), uniform(low.y, high.y), uniform(low.z, high.z)};
  }

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace plab
