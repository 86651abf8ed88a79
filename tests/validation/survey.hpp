// Measures a triangulation with none of lab 09's code.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "geometry/mesh.hpp"

namespace plab::oriented_surfaces {

/// On a closed surface each side of a face is met once the other way round.
struct Survey {
  explicit Survey(const Mesh& mesh) {
    std::multiset<std::array<std::uint32_t, 2>> sides;
    std::map<std::uint32_t, double> angles;
    for (const auto& face : mesh.faces) {
      for (int k = 0; k < 3; ++k) {
        sides.insert({face[k], face[(k + 1) % 3]});
        const Vec3 u = mesh.positions.at(face[(k + 1) % 3]) - mesh.positions.at(face[k]);
        const Vec3 v = mesh.positions.at(face[(k + 2) % 3]) - mesh.positions.at(face[k]);
        angles[face[k]] += std::atan2(glm::length(glm::cross(u, v)), glm::dot(u, v));
      }
      const auto& x = mesh.positions;
      volume += glm::dot(x[face[0]], glm::cross(x[face[1]], x[face[2]])) / 6;
    }
    for (const auto& [a, b] : sides) {
      const std::size_t faces = sides.count({a, b}) + sides.count({b, a});
      if (faces == 1) ++open;
      if (faces > 2) branched += 1.0 / faces;
      if (faces == 2 && !sides.contains({b, a})) ++flipped;
    }
    for (const auto& [corner, angle] : angles) turns += 1 - angle / (2 * pi);
  }

  void expect_closed(int euler) const {
    EXPECT_EQ(open, 0);
    EXPECT_EQ(branched, 0);
    EXPECT_EQ(flipped, 0);
    EXPECT_NEAR(turns, euler, 1e-6);
  }

  int open = 0, flipped = 0;
  double branched = 0, volume = 0;
  double turns = 0;  ///< The corners' angle defects over 2π: χ, if it is closed (Descartes).
};

}  // namespace plab::oriented_surfaces
