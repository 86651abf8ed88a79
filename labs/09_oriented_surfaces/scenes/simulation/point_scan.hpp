// A few points of a mesh, each with its normal, as a scanner would give them.
#pragma once

#include "core/error.hpp"
#include "core/random.hpp"
#include "geometry/mesh.hpp"
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

struct PointScan {
  /// The mesh is scaled so that its surface has the `area`, in m².
  PointScan(const Mesh& mesh, double area, int count, Random random) {
    const std::vector<Surfel> dense = scattered(mesh, area, 25 * count, random);
    // Each next point is the one that is farthest from all so far. A difference of normals
    // counts as distance too, so that both sides of a thin part get points.
    std::vector<Vec3> normals(dense.size());
    std::transform(dense.begin(), dense.end(), normals.begin(), normal_of);
    std::vector<double> gaps(dense.size(), INFINITY);
    std::size_t next = 0;
    while (std::ssize(points) < count) {
      // The mean of the normals close by, since wrinkles that are finer than a surfel would
      // mislead.
      Vec3 mean{0};
      for (std::size_t i = 0; i < dense.size(); ++i) {
        const double distance = glm::distance(dense[i].position, dense[next].position);
        if (distance < 1 && glm::dot(normals[i], normals[next]) > -0.3) mean += normals[i];
        const double turn = glm::distance(normals[i], normals[next]);
        gaps[i] = std::min(gaps[i], std::sqrt(distance * distance + turn * turn));
      }
      points.push_back({dense[next].position,
                        facing(glm::length(mean) > 0.5 ? glm::normalize(mean) : normals[next])});
      next = std::max_element(gaps.begin(), gaps.end()) - gaps.begin();
    }
    gap = gaps[next];
  }

  std::vector<Surfel> points;
  double gap = 0;    ///< About the farthest that the mesh is from a point, in m.
  double scale = 1;  ///< Of the points, to the mesh.

 private:
  std::vector<Surfel> scattered(const Mesh& mesh, double area, int count, Random& random) {
    double total = 0, volume = 0;
    const auto across = [](const Triangle& t) { return glm::cross(t.b - t.a, t.c - t.a) / 2.0; };
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
      const Triangle triangle = mesh.triangle(face);
      total += glm::length(across(triangle));
      volume += glm::dot(triangle.a, across(triangle));
    }
    if (!(total > 1e-9)) {
      throw InputError{"the mesh has no area: all its triangles are lines or points"};
    }
    scale = std::sqrt(area / total);

    // One point in each equal share of the area. A mesh that is inside out is turned right.
    std::vector<Surfel> dense;
    double so_far = 0;
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
      const Triangle t = mesh.triangle(face);
      so_far += glm::length(across(t));
      while ((dense.size() + 0.5) * total < so_far * count) {
        Vec2 at{random.uniform(), random.uniform()};
        if (at.x + at.y > 1) at = 1.0 - at;
        dense.push_back({scale * (t.a + at.x * (t.b - t.a) + at.y * (t.c - t.a)),
                         facing(glm::normalize(volume < 0 ? -across(t) : across(t)))});
      }
    }
    return dense;
  }
};

}  // namespace plab::oriented_surfaces
