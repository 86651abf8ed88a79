#include "particle_mesh.hpp"

#include <numeric>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"

namespace plab::characters {
namespace {

/// A flat particle just under the samples that are listed in `patch`.
Particle particle_under(const SurfaceSamples& samples, const std::vector<std::size_t>& patch,
                        Vec3 centre, double spacing) {
  const Vec3 first = samples.normals[patch[0]];
  // The normals on the two sides of a thin wing cancel in `outwards`, and add up in `normal`.
  Vec3 outwards{0}, normal{0};
  for (const std::size_t i : patch) {
    const Vec3 n = samples.normals[i];
    outwards += n / static_cast<double>(patch.size());
    normal += glm::dot(n, first) < 0 ? -n : n;
  }
  normal = glm::normalize(normal);
  const Vec3 radii = spacing * Vec3{0.55, 0.55, 0.25};
  const Vec3 along = std::abs(normal.x) < 0.7 ? Vec3{1, 0, 0} : up_axis;
  return particle_at_rest(
      {centre - 0.8 * radii.z * outwards, orientation_from_normal(normal, along)}, radii);
}

}  // namespace

SurfaceSamples::SurfaceSamples(const Mesh& mesh, std::size_t count) {
  const auto area_vector = [&](std::size_t face) {
    const auto [a, b, c] = mesh.triangle(face);
    return glm::cross(b - a, c - a) / 2.0;
  };
  for (std::size_t face = 0; face < mesh.faces.size(); ++face)
    area += glm::length(area_vector(face));
  if (!(area > 0)) throw InputError{"The mesh has no area, so no particle can be put on it."};
  Random random{1};
  double covered = 0;
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    covered += glm::length(area_vector(face));
    const auto [a, b, c] = mesh.triangle(face);
    while ((points.size() + 0.5) * area < covered * count) {
      const double out = std::sqrt(random.uniform());
      points.push_back(glm::mix(a, glm::mix(b, c, random.uniform()), out));
      normals.push_back(glm::normalize(area_vector(face)));
    }
  }
}

Edge nearest_two(std::span<const Vec3> points, Vec3 to) {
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

void join_pieces(ParticleMesh& mesh) {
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

ParticleMesh clustered_particles(const Mesh& mesh, std::size_t count) {
  const SurfaceSamples samples{mesh, 40 * count};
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

}  // namespace plab::characters
