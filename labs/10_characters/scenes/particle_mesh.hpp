// Particles for any mesh, of any size: open or closed, welded or not.
#pragma once

#include <numeric>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/simulation_error.hpp"
#include "solver.hpp"

namespace plab::characters {

/// Points that are spread evenly over a mesh.
struct Samples {
  Samples(const Mesh& mesh, std::size_t count) {
    const auto across = [&](std::size_t face) {
      const auto [a, b, c] = mesh.triangle(face);
      return glm::cross(b - a, c - a) / 2.0;
    };
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) area += glm::length(across(face));
    if (!(area > 0)) throw InputError{"The mesh has no area, so no particle can be put on it."};
    Random random{1};
    double covered = 0;
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
      covered += glm::length(across(face));
      const auto [a, b, c] = mesh.triangle(face);
      while ((points.size() + 0.5) * area < covered * count) {
        const double out = std::sqrt(random.uniform());
        points.push_back(glm::mix(a, glm::mix(b, c, random.uniform()), out));
        normals.push_back(glm::normalize(across(face)));
      }
    }
  }

  std::vector<Vec3> points, normals;
  double area = 0;
};

/// The indices of the nearest point and of the next. With one point, both are 0.
inline Edge nearest_two(std::span<const Vec3> points, Vec3 to) {
  Edge best;
  Vec2 squares{INFINITY};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double square = glm::dot(points[i] - to, points[i] - to);
    if (square >= squares.y) continue;
    best = square < squares.x ? Edge{i, best.a} : Edge{best.a, i};
    squares = {std::min(square, squares.x), std::max(square, squares.x)};
  }
  return best;
}

/// Adds the shortest edges that make one piece of it, so that an eye stays in its head.
inline void join_pieces(ParticleMesh& mesh) {
  const std::size_t count = mesh.particles.size();
  std::set<std::pair<std::size_t, std::size_t>> joined;
  for (const auto& [a, b] : mesh.edges) joined.insert(std::minmax(a, b));
  // Prim's spanning tree, in which an edge that is there already costs nothing.
  std::vector<std::pair<double, std::size_t>> link(count, {INFINITY, 0});
  std::vector<std::size_t> left(count);
  std::iota(left.begin(), left.end(), 0);
  while (!left.empty()) {
    const auto next = std::min_element(left.begin(), left.end(), [&](std::size_t a, std::size_t b) {
      return link[a].first < link[b].first;
    });
    const std::size_t i = *next;
    if (left.size() < count && link[i].first >= 0) mesh.edges.push_back({link[i].second, i});
    left.erase(next);
    for (const std::size_t j : left) {
      const double length = glm::distance(mesh.particles[i].position, mesh.particles[j].position);
      link[j] = std::min(link[j], {joined.contains(std::minmax(i, j)) ? -1 : length, i});
    }
  }
}

/// Axes whose z is a unit `normal`, and whose x is as near to `along` as it can be.
inline Quat facing(Vec3 normal, Vec3 along) {
  const Vec3 y = glm::normalize(glm::cross(normal, along));
  return glm::normalize(glm::quat_cast(Mat3{glm::cross(y, normal), y, normal}));
}

/// A flat particle just under the samples that are listed in `patch`.
inline Particle particle_under(const Samples& samples, const std::vector<std::size_t>& patch,
                               Vec3 centre, double spacing) {
  const Vec3 first = samples.normals[patch[0]];
  Vec3 outwards{0},
      normal{0};  // The two sides of a wing cancel in the first, and add in the second.
  for (const std::size_t i : patch) {
    const Vec3 n = samples.normals[i];
    outwards += n / static_cast<double>(patch.size());
    normal += glm::dot(n, first) < 0 ? -n : n;
  }
  normal = glm::normalize(normal);
  const Vec3 radii = spacing * Vec3{0.55, 0.55, 0.25};
  const Vec3 along = std::abs(normal.x) < 0.7 ? Vec3{1, 0, 0} : upwards;
  return resting({centre - 0.8 * radii.z * outwards, facing(normal, along)}, radii);
}

/// About `count` ≥ 1 particles, with no need of a student's code. Lloyd's method spreads them, and
/// two are neighbours if they are the nearest two to some point of the surface.
inline ParticleMesh clustered(const Mesh& mesh, std::size_t count) {
  const Samples samples{mesh, 40 * count};
  const std::vector<Vec3>& points = samples.points;
  std::vector<Vec3> centres;
  std::vector<double> gaps(points.size(), INFINITY);
  while (centres.size() < count) {
    centres.push_back(points[std::max_element(gaps.begin(), gaps.end()) - gaps.begin()]);
    for (std::size_t i = 0; i < gaps.size(); ++i) {
      gaps[i] = std::min(gaps[i], glm::distance(points[i], centres.back()));
    }
  }
  std::vector<std::vector<std::size_t>> patches;
  for (int pass = 0; pass < 4; ++pass) {
    patches.assign(centres.size(), {});
    for (std::size_t i = 0; i < points.size(); ++i) {
      patches[nearest_two(centres, points[i]).a].push_back(i);
    }
    std::erase(patches, std::vector<std::size_t>{});
    centres.assign(patches.size(), Vec3{0});
    for (std::size_t c = 0; c < centres.size(); ++c) {
      for (const std::size_t i : patches[c]) centres[c] += points[i] / (1.0 * patches[c].size());
    }
  }

  ParticleMesh result;
  const double spacing = std::sqrt(samples.area / count);
  for (std::size_t c = 0; c < centres.size(); ++c) {
    result.particles.push_back(particle_under(samples, patches[c], centres[c], spacing));
  }
  std::set<std::pair<std::size_t, std::size_t>> joined;
  for (const Vec3& point : points) {
    const auto [a, b] = nearest_two(centres, point);
    if (a != b && joined.insert(std::minmax(a, b)).second) result.edges.push_back({a, b});
  }
  join_pieces(result);
  return result;
}

/// The automatic particle mesh of stages 9 and 10, with what it was made from. What a student has
/// not written yet is left empty.
struct Slicing {
  /// The particles come out at roughly `count`, and at fewer where the mesh is thin.
  Slicing(Setup& setup, const Mesh& mesh, std::size_t count) {
    const Samples samples{mesh, 40 * count};
    if (!setup.written([&] { slice(mesh, samples, count); })) return;
    setup.written([&] { fit(samples); });
  }

  Vec3 axis{0};
  Vec2 extent{0};  ///< Of the mesh along the axis.
  double spacing = 0;
  std::vector<std::vector<Curve>> cuts, beads;  ///< Before and after spaced_along().
  ParticleMesh result;

 private:
  void slice(const Mesh& mesh, const Samples& samples, std::size_t count) {
    Vec3 found = main_axis(samples.points);
    if (!(std::abs(glm::length(found) - 1) < 1e-3)) {
      throw SimulationError{"Stage 10.9: main_axis gave a vector whose length is not 1."};
    }
    axis = glm::dot(found, Vec3{0.3, 0.9, 0.4}) < 0 ? -found : found;
    extent = {INFINITY, -INFINITY};
    for (const Vec3& p : samples.points) {
      extent = {std::min(extent.x, glm::dot(axis, p)), std::max(extent.y, glm::dot(axis, p))};
    }
    spacing = std::max(std::sqrt(samples.area / count), (extent.y - extent.x) / count);
    const double levels = std::max(1.0, std::round((extent.y - extent.x) / spacing));
    for (int n = 0; n < levels; ++n) {
      cuts.push_back(cut(mesh, axis, glm::mix(extent.x, extent.y, (n + 0.5) / levels)));
      std::vector<Curve>& even = beads.emplace_back();
      for (const Curve& curve : cuts.back()) {
        if (curve.points.size() < 2) {
          throw SimulationError{"Stage 10.9: cut gave a curve of fewer than two points."};
        }
        even.push_back(spaced_along(curve, spacing));
      }
    }
  }

  void fit(const Samples& samples) {
    const Net net = weave(beads, 0.6 * spacing, 1.7 * spacing);
    if (net.nodes.empty()) throw SimulationError{"Stage 10.10: weave gave no nodes."};
    ParticleMesh made{{}, with_ends_below(net.nodes.size(), "Stage 10.10: weave", net.edges)};
    for (const Vec3& node : net.nodes) {
      std::vector<Vec3> near{node};
      for (const Vec3& p : samples.points) {
        if (glm::distance(p, node) < 0.7 * spacing) near.push_back(p);
      }
      const Particle fitted = fit_ellipsoid(near, 0.2 * spacing);
      made.particles.push_back(resting(fitted.rest, fitted.radii));
    }
    join_pieces(made);
    result = std::move(made);
  }
};

}  // namespace plab::characters
