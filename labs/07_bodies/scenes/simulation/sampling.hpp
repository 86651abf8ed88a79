// The grid and the few points that stand for a mesh.
#pragma once

#include <optional>

#include "bodies.hpp"
#include "geometry/mesh.hpp"

namespace plab::bodies {

/// The smallest grid around a box that has `resolution` cells along its longest side.
inline Grid grid_around(const Bounds& box, int resolution) {
  const Vec3 sides = box.high - box.low;
  const double spacing = std::max({sides.x, sides.y, sides.z}) / resolution;
  const Index size = glm::max(Index{glm::ceil(sides / spacing - 1e-9)}, 1);
  return {(box.low + box.high - spacing * Vec3{size}) / 2.0, spacing, size};
}

/// Points of a mesh's surface, one in each part of a grid whose cells are cut `cuts` ways along
/// each axis. Of those in one part it is the farthest from the middle, which a floor meets first.
inline std::vector<Vec3> surface_points(const Mesh& mesh, const Grid& grid, int cuts) {
  const double step = grid.spacing / cuts;
  const Index size = grid.size * cuts;
  const Vec3 middle = grid.origin + step * Vec3{size} / 2.0;
  std::vector<std::optional<Vec3>> parts(size.x * size.y * size.z);
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    const auto [a, b, c] = mesh.triangle(face);
    const double longest =
        std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
    const int n = 1 + static_cast<int>(2 * longest / step);
    for (int i = 0; i <= n; ++i) {
      for (int j = 0; i + j <= n; ++j) {
        const Vec3 p = a + (b - a) * (1.0 * i / n) + (c - a) * (1.0 * j / n);
        const Index at = glm::clamp(Index{(p - grid.origin) / step}, Index{0}, size - 1);
        std::optional<Vec3>& kept = parts[at.x + size.x * (at.y + size.y * at.z)];
        if (!kept || glm::distance(p, middle) > glm::distance(*kept, middle)) kept = p;
      }
    }
  }
  std::vector<Vec3> points;
  for (const std::optional<Vec3>& kept : parts) {
    if (kept) points.push_back(*kept);
  }
  return points;
}

/// The points that reach farthest in each of 300 directions, measured from `centre`. A plane can
/// touch a rigid body only on its convex hull.
inline std::vector<Vec3> hull_points(const std::vector<Vec3>& points, Vec3 centre) {
  std::vector<Vec3> hull;
  for (int i = 0; i < 300; ++i) {
    const double y = 1 - i / 149.5;
    const double r = std::sqrt(std::max(1 - y * y, 0.0));
    const Vec3 direction{r * std::cos(2.39996 * i), y, r * std::sin(2.39996 * i)};
    const Vec3 best = *std::max_element(points.begin(), points.end(), [&](Vec3 a, Vec3 b) {
      return glm::dot(a, direction) < glm::dot(b, direction);
    }) - centre;
    if (std::find(hull.begin(), hull.end(), best) == hull.end()) hull.push_back(best);
  }
  return hull;
}

}  // namespace plab::bodies
