// The shapes that the scenes start from, and how they are measured.
#pragma once

#include "core/random.hpp"
#include "oriented_surfaces.hpp"
#include "scenery/centre.hpp"

namespace plab::oriented_surfaces {

inline Vec3 in_unit_ball(Random& random) {
  for (;;) {
    const Vec3 point = random.uniform(Vec3{-1}, Vec3{1});
    if (glm::dot(point, point) < 1) return point;
  }
}

/// The points of a triangular lattice that are within `radius` of the origin.
inline std::vector<Vec2> round_lattice(double radius, double spacing) {
  std::vector<Vec2> points;
  const int n = static_cast<int>(2 * radius / spacing);
  for (int row = -n; row <= n; ++row) {
    for (int column = -n; column <= n; ++column) {
      const Vec2 point = spacing * Vec2{column + row / 2.0, row * std::sqrt(0.75)};
      if (glm::length(point) < radius) points.push_back(point);
    }
  }
  return points;
}

/// A closed box with rounded edges, with `counts` surfels along each axis.
inline std::vector<Surfel> box_of_surfels(glm::ivec3 counts, double spacing, Random& random) {
  constexpr double rounding = 1.6;  // m
  const Vec3 half = spacing * Vec3{counts} / 2.0;
  std::vector<Surfel> surfels;
  for (int side = 0; side < 6; ++side) {
    const int u = (side + 1) % 3;
    const int v = (side + 2) % 3;
    for (int k = 0; k < counts[u] * counts[v]; ++k) {
      const glm::ivec2 cell{k % counts[u], k / counts[u]};
      Vec3 flat = side < 3 ? half : -half;
      flat[u] = spacing * (cell.x + 0.5) - half[u];
      flat[v] = spacing * (cell.y + 0.5) - half[v];
      flat += 0.03 * in_unit_ball(random);  // No four on one circle.
      // Each side wraps around its edges by 45°.
      const Vec3 core = glm::clamp(flat, rounding * pi / 4 - half, half - rounding * pi / 4);
      const Vec3 n = glm::normalize(glm::tan((flat - core) / rounding));
      surfels.push_back({core + rounding * n, facing(n)});
    }
  }
  return surfels;
}

/// Each surfel's height above the plane that fits best, by least squares. The sheet is about level.
inline std::vector<double> heights_of(std::span<const Surfel> surfels) {
  const Vec3 centre = centre_of(surfels);
  glm::dmat2 spread{1e-12};
  Vec2 rise{0};
  for (const Surfel& surfel : surfels) {
    const Vec3 d = surfel.position - centre;
    spread += glm::outerProduct(Vec2{d.x, d.z}, Vec2{d.x, d.z});
    rise += d.y * Vec2{d.x, d.z};
  }
  const Vec2 slope = glm::inverse(spread) * rise;
  const Vec3 up = glm::normalize(Vec3{-slope.x, 1, -slope.y});
  std::vector<double> heights;
  for (const Surfel& surfel : surfels) heights.push_back(glm::dot(surfel.position - centre, up));
  return heights;
}

/// Each surfel's distance from their centre, as a share of the mean distance, less 1.
inline std::vector<double> bulges_of(std::span<const Surfel> surfels) {
  const Vec3 centre = centre_of(surfels);
  std::vector<double> bulges;
  double mean = 0;
  for (const Surfel& surfel : surfels) {
    mean += bulges.emplace_back(glm::distance(surfel.position, centre)) / surfels.size();
  }
  for (double& bulge : bulges) bulge = bulge / mean - 1;
  return bulges;
}

inline double rms(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += value * value;
  return std::sqrt(sum / values.size());
}

}  // namespace plab::oriented_surfaces
