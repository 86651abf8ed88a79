// Finds each angle's gradient as a turn about an axis, over the lever's length.
#include "cloth.hpp"

namespace plab::cloth {

namespace {

/// The gradient of the angle through which the tip of `lever` turns about the unit `axis`.
Vec3 turning(Vec3 axis, Vec3 lever) {
  const Vec3 way = glm::cross(axis, lever);
  return way / glm::dot(way, way);
}

}  // namespace

Reading read_stretch(Vec3 a, Vec3 b, double rest_length) {
  Reading reading{(glm::distance(a, b) - rest_length) / rest_length};
  if (a == b) return reading;
  reading.gradients[0] = glm::normalize(a - b) / rest_length;
  reading.gradients[1] = -reading.gradients[0];
  return reading;
}

Reading read_shear(Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 normal = glm::cross(b - a, c - a);
  if (glm::length(normal) == 0) return {pi / 2};
  const Vec3 by_b = turning(glm::normalize(normal), b - a);
  const Vec3 by_c = -turning(glm::normalize(normal), c - a);
  return {pi / 2 - std::atan2(glm::length(normal), glm::dot(b - a, c - a)),
          {-(by_b + by_c), by_b, by_c}};
}

Reading read_bend(Vec3 a, Vec3 b, Vec3 c, Vec3 d, double span) {
  if (glm::cross(b - a, c - a) == Vec3{0} || glm::cross(b - a, d - a) == Vec3{0}) return {};
  const Vec3 axis = glm::normalize(b - a);
  const Vec3 up = glm::normalize(glm::cross(d - a, axis));
  const Vec3 level = glm::cross(up, axis);
  Reading reading{std::atan2(glm::dot(c - a, up), glm::dot(c - a, level)) / span};
  reading.gradients[2] = turning(axis, c - a) / span;
  reading.gradients[3] = -turning(axis, d - a) / span;
  for (const std::size_t wing : {2, 3}) {
    const double share = glm::dot((wing == 2 ? c : d) - a, axis) / glm::distance(a, b);
    reading.gradients[0] -= (1 - share) * reading.gradients[wing];
    reading.gradients[1] -= share * reading.gradients[wing];
  }
  return reading;
}

double strain_rate(const Reading& reading, std::span<const std::size_t> ends, const State& state) {
  Vec3 sum{0};
  auto gradient = reading.gradients.begin();
  for (const std::size_t end : ends) sum += *gradient++ * state[end].velocity;
  return sum.x + sum.y + sum.z;
}

void add_gauge_forces(const Reading& reading, std::span<const std::size_t> ends, double area,
                      double stress, std::vector<Vec3>& forces) {
  auto gradient = reading.gradients.begin();
  for (const std::size_t end : ends) forces[end] += *gradient++ * (-stress * area);
}

}  // namespace plab::cloth
