/// \file
/// Smooth noise, for the flaws that no model has and every real surface does.
#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace plab::weathering {

/// From −1 to 1, and the same each time.
inline double lattice_value(int x, int y, int z) {
  std::uint32_t h = static_cast<std::uint32_t>(x) * 0x8da6b343U +
                    static_cast<std::uint32_t>(y) * 0xd8163841U +
                    static_cast<std::uint32_t>(z) * 0xcb1ab31fU;
  h = (h ^ (h >> 15U)) * 0x2c1b3c6dU;
  h = (h ^ (h >> 12U)) * 0x297a2d39U;
  return (h >> 8U) * 0x1p-23 - 1;
}

/// From −1 to 1, with features about 1 across.
inline double noise(Vec3 p) {
  const Vec3 low = glm::floor(p);
  const glm::ivec3 c{low};
  const Vec3 s = (p - low) * (p - low) * (3.0 - 2.0 * (p - low));
  const auto row = [&](int y, int z) {
    return glm::mix(lattice_value(c.x, y, z), lattice_value(c.x + 1, y, z), s.x);
  };
  const auto layer = [&](int z) { return glm::mix(row(c.y, z), row(c.y + 1, z), s.y); };
  return glm::mix(layer(c.z), layer(c.z + 1), s.z);
}

/// Noise at several sizes, each half the last. Each is turned, so that no lattice shows.
inline double rough_noise(Vec3 p, int octaves) {
  const Mat3 turn{0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64};
  double sum = 0, size = 0.7;
  for (int i = 0; i < octaves; ++i, size *= 0.65, p *= 2.0) {
    p = turn * p + 7.3;
    sum += size * noise(p);
  }
  return sum;
}

}  // namespace plab::weathering
