// The lab's models, as distance functions.
#pragma once

#include "bodies.hpp"
#include "geometry/mesh.hpp"

namespace plab::bodies {

/// About the distance to a surface, in m, and negative inside it.
using Shape = std::function<double(Vec3)>;

/// A union whose seam is rounded over `width` metres.
inline double melt(double a, double b, double width) {
  const double overlap = std::max(width - std::abs(a - b), 0.0);
  return std::min(a, b) - overlap * overlap / (4 * width);
}

inline double egg(Vec3 p, Vec3 centre, Vec3 radii) {
  return (glm::length((p - centre) / radii) - 1) * std::min({radii.x, radii.y, radii.z});
}

inline double rod(Vec3 p, Vec3 a, Vec3 b, double radius) {
  const double s = glm::clamp(glm::dot(p - a, b - a) / glm::dot(b - a, b - a), 0.0, 1.0);
  return glm::distance(p, glm::mix(a, b, s)) - radius;
}

inline double rounded_box(Vec3 p, Vec3 sides, double radius) {
  const Vec3 q = glm::abs(p) - sides / 2.0 + radius;
  return glm::length(glm::max(q, 0.0)) + std::min(std::max({q.x, q.y, q.z}), 0.0) - radius;
}

/// A ring round the x axis.
inline double ring(Vec3 p, double radius, double thickness) {
  return std::hypot(std::hypot(p.y, p.z) - radius, p.x) - thickness;
}

inline const Bounds rabbit_box{{-0.5, 0, -0.6}, {0.5, 1.55, 0.5}};

/// It sits on y = 0, faces +z, and is 1.5 m tall.
inline double rabbit(Vec3 p) {
  p.x = std::abs(p.x);
  double d = egg(p, {0, 0.37, -0.05}, {0.35, 0.37, 0.38});
  d = melt(d, egg(p, {0, 0.8, 0.12}, {0.27, 0.23, 0.25}), 0.1);
  d = melt(d, egg(p, {0.05, 0.74, 0.31}, {0.09, 0.07, 0.08}), 0.05);
  d = melt(d, egg(p, {0.25, 0.2, -0.04}, {0.17, 0.2, 0.24}), 0.04);
  d = melt(d, egg(p, {0.26, 0.07, 0.22}, {0.1, 0.07, 0.2}), 0.04);
  d = melt(d, rod(p, {0.2, 0.52, 0.2}, {0.11, 0.42, 0.37}, 0.065), 0.04);
  d = melt(d, egg(p, {0, 0.2, -0.45}, Vec3{0.11}), 0.03);
  const Vec3 leaning{p.x - 0.25 * (p.y - 1.2), p.y, p.z + 0.1 * (p.y - 1.2)};
  const double ear = egg(leaning, {0.17, 1.21, 0.07}, {0.1, 0.29, 0.065});
  const double hollow = egg(leaning, {0.17, 1.24, 0.14}, {0.055, 0.19, 0.05});
  return melt(d, -melt(-ear, hollow, 0.03), 0.06);
}

}  // namespace plab::bodies
