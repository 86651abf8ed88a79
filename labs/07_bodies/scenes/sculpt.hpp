// The lab's models, carved from distance functions.
#pragma once

#include <map>
#include <optional>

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

/// The surface of a shape that lies within `box`, by surface nets (Gibson 1998). Each edge of a
/// grid that crosses the surface gives a quad, with a vertex in each of the four cells round it.
inline Mesh carve(const Shape& shape, const Bounds& box, double step) {
  const Vec3 origin = box.low - 1.37 * step;
  const Index size = Index{(box.high - origin) / step} + 2;
  Mesh mesh;
  std::map<std::array<int, 3>, std::uint32_t> vertex_in;
  const auto vertex = [&](Index cell) {
    const auto [entry, is_new] =
        vertex_in.try_emplace({cell.x, cell.y, cell.z}, mesh.positions.size());
    if (!is_new) return entry->second;
    Vec3 p = origin + step * (Vec3{cell} + 0.5);
    for (int n = 0; n < 4; ++n) {  // Newton's method takes it to the surface.
      Vec3 slope;
      for (int i = 0; i < 3; ++i) {
        slope[i] = (shape(p + 1e-4 * Mat3{1}[i]) - shape(p - 1e-4 * Mat3{1}[i])) / 2e-4;
      }
      p -= shape(p) * slope / std::max(glm::dot(slope, slope), 0.1);
    }
    mesh.positions.push_back(p);
    return entry->second;
  };
  for (int n = 0; n < size.x * size.y * size.z; ++n) {
    const Index at{n % size.x, n / size.x % size.y, n / size.x / size.y};
    const double here = shape(origin + step * Vec3{at});
    if (std::abs(here) > 2 * step) continue;
    for (int axis = 0; axis < 3; ++axis) {
      if ((here < 0) == (shape(origin + step * Vec3{at + corner_offset(1 << axis)}) < 0)) continue;
      Index u = corner_offset(1 << (axis + 1) % 3);
      Index v = corner_offset(1 << (axis + 2) % 3);
      if (here >= 0) std::swap(u, v);
      const std::array quad{vertex(at - u - v), vertex(at - v), vertex(at), vertex(at - u)};
      mesh.faces.push_back({quad[0], quad[1], quad[2]});
      mesh.faces.push_back({quad[0], quad[2], quad[3]});
    }
  }
  return mesh;
}

inline void append(Mesh& mesh, const Mesh& part) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
  for (const auto& [a, b, c] : part.faces) mesh.faces.push_back({first + a, first + b, first + c});
}

inline Mesh bead(Vec3 centre, double radius) {
  return carve([&](Vec3 p) { return glm::distance(p, centre) - radius; },
               {centre - radius, centre + radius}, radius / 2.5);
}

inline Mesh rabbit_face() {
  Mesh face = bead({0, 0.785, 0.375}, 0.027);
  for (const double x : {-0.125, 0.125}) append(face, bead({x, 0.87, 0.31}, 0.038));
  return face;
}

/// The smallest grid round a box that has `resolution` cells along its longest side.
inline Grid grid_round(const Bounds& box, int resolution) {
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
inline std::vector<Vec3> outermost(const std::vector<Vec3>& points, Vec3 centre) {
  std::vector<Vec3> hull;
  for (int i = 0; i < 300; ++i) {
    const double y = 1 - i / 149.5;
    const double r = std::sqrt(std::max(1 - y * y, 0.0));
    const Vec3 way{r * std::cos(2.39996 * i), y, r * std::sin(2.39996 * i)};
    const Vec3 best = *std::max_element(points.begin(), points.end(), [&](Vec3 a, Vec3 b) {
      return glm::dot(a, way) < glm::dot(b, way);
    }) - centre;
    if (std::find(hull.begin(), hull.end(), best) == hull.end()) hull.push_back(best);
  }
  return hull;
}

}  // namespace plab::bodies
