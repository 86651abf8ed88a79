/// \file
/// Shapes as signed distance functions (SDFs), and meshes of their surfaces.
#pragma once

#include <functional>

#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)
namespace plab::sdf {

/// About the distance to a surface, in m, and negative inside it.
using Shape = std::function<double(Vec3)>;

/// A union whose seam is rounded over `width` metres.
inline double smooth_union(double a, double b, double width) {
  const double overlap = std::max(width - std::abs(a - b), 0.0);
  return std::min(a, b) - overlap * overlap / (4 * width);
}

inline double ellipsoid(Vec3 p, Vec3 centre, Vec3 radii) {
  return (glm::length((p - centre) / radii) - 1) * std::min({radii.x, radii.y, radii.z});
}

/// A rod with round ends, whose radius changes from `a` to `b`.
inline double round_cone(Vec3 p, Vec3 a, Vec3 b, double radius_a, double radius_b) {
  const double length_squared = glm::dot(b - a, b - a);
  const double s =
      length_squared > 0 ? glm::clamp(glm::dot(p - a, b - a) / length_squared, 0.0, 1.0) : 0;
  return glm::distance(p, glm::mix(a, b, s)) - (radius_a + s * (radius_b - radius_a));
}

inline double capsule(Vec3 p, Vec3 a, Vec3 b, double radius) {
  return round_cone(p, a, b, radius, radius);
}

inline double rounded_box(Vec3 p, Vec3 sides, double radius) {
  const Vec3 q = glm::abs(p) - sides / 2.0 + radius;
  return glm::length(glm::max(q, 0.0)) + std::min(std::max({q.x, q.y, q.z}), 0.0) - radius;
}

/// A ring round the x axis.
inline double torus(Vec3 p, double radius, double thickness) {
  return std::hypot(std::hypot(p.y, p.z) - radius, p.x) - thickness;
}

/// All that is within `radius` of a triangle.
double thick_triangle(Vec3 p, const Triangle& triangle, double radius);

/// The surface of a shape that lies within `box`, by surface nets (Gibson 1998). Each edge of a
/// grid that crosses the surface gives a quad, with a vertex in each of the four cells round it.
/// The shape must not overstate a distance more than twofold.
Mesh polygonize(const Shape& shape, const Bounds& box, double step);

/// A small ball.
Mesh sphere_mesh(Vec3 centre, double radius);

void append(Mesh& mesh, const Mesh& part);

}  // namespace plab::sdf
#pragma GCC visibility pop
