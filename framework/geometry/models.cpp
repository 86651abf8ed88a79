#include "geometry/models.hpp"

namespace plab {
namespace {

void add_quad(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  for (const std::array face : {std::array{a, b, c}, std::array{a, c, d}}) {
    const auto& p = mesh.positions;
    // A ring of no radius, or a repeated one, gives faces of no area.
    if (p[face[0]] != p[face[1]] && p[face[1]] != p[face[2]] && p[face[2]] != p[face[0]]) {
      mesh.faces.push_back(face);
    }
  }
}

/// Joins each ring of `around` positions to the next, `count` times.
void join_rings(Mesh& mesh, std::uint32_t around, std::uint32_t count) {
  const auto index = [&](std::uint32_t ring, std::uint32_t i) {
    return static_cast<std::uint32_t>((ring * around + i % around) % mesh.positions.size());
  };
  for (std::uint32_t ring = 0; ring < count; ++ring) {
    for (std::uint32_t i = 0; i < around; ++i) {
      add_quad(mesh, index(ring, i), index(ring + 1, i), index(ring + 1, i + 1),
               index(ring, i + 1));
    }
  }
}

}  // namespace

Mesh box_mesh(const Bounds& box) {
  Mesh mesh;
  for (int axis = 0; axis < 3; ++axis) {
    for (const double side : {0.0, 1.0}) {
      const auto first = static_cast<std::uint32_t>(mesh.positions.size());
      for (const Vec2& corner :
           {Vec2{0, 0}, Vec2{side, 1 - side}, Vec2{1, 1}, Vec2{1 - side, side}}) {
        Vec3 share{side};
        share[(axis + 1) % 3] = corner.x;
        share[(axis + 2) % 3] = corner.y;
        mesh.positions.push_back(glm::mix(box.low, box.high, share));
      }
      add_quad(mesh, first, first + 1, first + 2, first + 3);
    }
  }
  return mesh;
}

Mesh lathe_mesh(const std::vector<Vec2>& profile, int segments) {
  Mesh mesh;
  for (const Vec2& point : profile) {
    for (int i = 0; i < segments; ++i) {
      const double angle = 2 * pi * i / segments;
      mesh.positions.emplace_back(point.x * std::cos(angle), point.y, point.x * std::sin(angle));
    }
  }
  if (!profile.empty()) join_rings(mesh, segments, profile.size() - 1);
  return mesh;
}

Mesh ball_mesh(int rings) {
  std::vector<Vec2> profile;
  for (int i = 0; i <= rings; ++i) {
    profile.emplace_back(i % rings == 0 ? 0 : std::sin(pi * i / rings), -std::cos(pi * i / rings));
  }
  return lathe_mesh(profile, 2 * rings);
}

Mesh knot_mesh(double tube_radius) {
  constexpr int along = 240;
  constexpr int around = 24;
  const auto centre = [](double t) {
    const double radius = 0.6 + 0.28 * std::cos(3 * t);
    return Vec3{radius * std::cos(2 * t), 0.36 * std::sin(3 * t), radius * std::sin(2 * t)};
  };
  Mesh mesh;
  for (int ring = 0; ring < along; ++ring) {
    const double t = 2 * pi * ring / along;
    const Vec3 forward = glm::normalize(centre(t + 1e-4) - centre(t - 1e-4));
    const Vec3 side = glm::normalize(glm::cross(forward, Vec3{0, 1, 0}));
    const Vec3 up = glm::cross(side, forward);
    for (int i = 0; i < around; ++i) {
      const double angle = 2 * pi * i / around;
      mesh.positions.push_back(centre(t) +
                               tube_radius * (std::cos(angle) * side + std::sin(angle) * up));
    }
  }
  join_rings(mesh, around, along);
  return mesh;
}

}  // namespace plab
