// Meshes, curves and nets for the tests of stages 9 and 10.
#pragma once

#include <set>

#include "groups.hpp"

namespace plab::characters {

/// The walls of an upright prism, from y = 0 to 2, whose corners are `radius` from its axis.
inline void add_walls(Mesh& mesh, std::uint32_t sides, std::uint32_t built, double radius = 1) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  for (std::uint32_t i = 0; i < sides; ++i) {
    const double angle = 2 * pi * i / sides;
    for (const double y : {0.0, 2.0})
      mesh.positions.emplace_back(radius * std::cos(angle), y, radius * std::sin(angle));
    const std::uint32_t a = first + 2 * i, b = first + 2 * ((i + 1) % sides);
    if (i >= built) continue;
    mesh.faces.push_back({a, a + 1, b});
    mesh.faces.push_back({b, a + 1, b + 1});
  }
}

/// Each triangle with its own corners, in a shuffled order, and wound either way.
inline Mesh as_soup(Mesh mesh) {
  Mesh soup;
  for (std::uint32_t n = 0; !mesh.faces.empty(); n += 3) {
    std::swap(mesh.faces[generator().bits() % mesh.faces.size()], mesh.faces.back());
    for (const std::uint32_t i : mesh.faces.back()) soup.positions.push_back(mesh.positions[i]);
    soup.faces.push_back(n % 2 == 0 ? std::array{n, n + 1, n + 2} : std::array{n, n + 2, n + 1});
    mesh.faces.pop_back();
  }
  return soup;
}

inline double length_of(const Curve& curve) {
  double length = 0;
  for (std::size_t i = curve.closed ? 0 : 1; i < curve.points.size(); ++i) {
    length += glm::distance(curve.points[i],
                            curve.points[(i + curve.points.size() - 1) % curve.points.size()]);
  }
  return length;
}

/// The ends of three lines that cross at `centre`. The covariance has eigenvalues radii²/3.
inline std::vector<Vec3> star(Vec3 centre, Quat axes, Vec3 radii) {
  std::vector<Vec3> points;
  for (int k = 0; k < 3; ++k) {
    for (const double sign : {-1.0, 1.0})
      points.push_back(centre + axes * Mat3{sign * radii[k]}[k]);
  }
  return points;
}

/// Twelve points with their mean at the origin. The farthest is along y, but the variances along
/// x, y and z are 6, 1.5 and 0.
inline std::vector<Vec3> lopsided() {
  std::vector<Vec3> points{{0, 4, 0}};
  for (int i = 0; i < 4; ++i) points.insert(points.end(), {{3, -0.5, 0}, {-3, -0.5, 0}});
  points.resize(12, Vec3{0});
  return points;
}

/// Either sign will do.
inline void expect_along(Vec3 got, Vec3 due, const std::string& cause) {
  EXPECT_THAT(glm::dot(got, due) < 0 ? -got : got,
              IsQuantity("axis", "", due).within(roughly).because(cause));
}

using Pairs = std::set<std::pair<std::size_t, std::size_t>>;

inline void expect_edges(const Net& net, const Pairs& due, const std::string& if_missing,
                         const std::string& if_extra) {
  Pairs got;
  for (const auto& [a, b] : net.edges) {
    const std::string edge = fmt::format("the edge {}–{}", a, b);
    EXPECT_THAT(a != b, IsTrue("two different ends", edge, "No edge joins a node to itself."));
    EXPECT_THAT(got.insert(std::minmax(a, b)).second,
                IsTrue("each edge once", edge + " twice", "a–b and b–a are the same edge."));
    EXPECT_THAT(due.contains(std::minmax(a, b)), IsTrue("no such edge", edge, if_extra));
  }
  for (const auto& [a, b] : due) {
    EXPECT_THAT(got.contains({a, b}),
                IsTrue(fmt::format("the edge {}–{}", a, b), "none", if_missing));
  }
}

}  // namespace plab::characters
