#include "scenery/noise.hpp"

#include <cstdint>

namespace plab {
namespace {

/// A hash of a lattice point, from −1 to 1.
double lattice_value(int x, int y, int z) {
  std::uint32_t h = static_cast<std::uint32_t>(x) * 0x8da6b343U +
                    static_cast<std::uint32_t>(y) * 0xd8163841U +
                    static_cast<std::uint32_t>(z) * 0xcb1ab31fU;
  h = (h ^ (h >> 15U)) * 0x2c1b3c6dU;
  h = (h ^ (h >> 12U)) * 0x297a2d39U;
  return (h >> 8U) * 0x1p-23 - 1;
}

}  // namespace

double value_noise(Vec3 p) {
  const Vec3 low = glm::floor(p);
  const glm::ivec3 c{low};
  const Vec3 s = (p - low) * (p - low) * (3.0 - 2.0 * (p - low));
  const auto row = [&](int y, int z) {
    return glm::mix(lattice_value(c.x, y, z), lattice_value(c.x + 1, y, z), s.x);
  };
  const auto layer = [&](int z) { return glm::mix(row(c.y, z), row(c.y + 1, z), s.y); };
  return glm::mix(layer(c.z), layer(c.z + 1), s.z);
}

double fractal_noise(Vec3 p, int octaves) {
  const Mat3 rotation{0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64};
  double sum = 0, amplitude = 0.7;
  for (int i = 0; i < octaves; ++i, amplitude *= 0.65, p *= 2.0) {
    p = rotation * p + 7.3;
    sum += amplitude * value_noise(p);
  }
  return sum;
}

double sine_noise(Vec3 p, int octaves) {
  double sum = 0;
  for (int i = 0; i < octaves; ++i) {
    sum += std::sin(2 * p.x + 1.3 * std::sin(1.7 * p.z + i)) * std::cos(2 * p.z + p.y) / (1 << i);
    p = Vec3{1.6 * p.z + 1.2 * p.y + 1, 2 * p.x, 1.2 * p.z - 1.6 * p.y + 0.9 * p.x + 2};
  }
  return 0.7 * sum;
}

}  // namespace plab
