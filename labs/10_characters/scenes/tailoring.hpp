// Sheets of flat particles, and the meshes that they carry.
#pragma once

#include "particle_mesh.hpp"

namespace plab::characters {

/// A place for each (u, v) from 0 to 1. Seen from outside, u runs to the right and v down.
using Pattern = std::function<Vec3(double u, double v)>;

/// How many points a sheet has. If it is closed, u = 1 is u = 0.
struct Weave {
  std::size_t columns = 2, rows = 2;
  bool closed = false;

  double u(std::size_t i) const { return (i % columns) / (columns - (closed ? 0.0 : 1.0)); }
  double v(std::size_t i) const { return (i - i % columns) / (columns * (rows - 1.0)); }
  bool has_right(std::size_t i) const { return closed || (i + 1) % columns != 0; }
  std::size_t right(std::size_t i) const { return i - i % columns + (i + 1) % columns; }
  std::size_t size() const { return columns * rows; }
};

/// Particles whose z is the outward normal, and which are as wide as `cover` times their spacing.
/// Neighbours are tied by threads.
inline ParticleMesh woven(const Pattern& pattern, Weave weave, double thickness, double cover) {
  ParticleMesh mesh;
  for (std::size_t i = 0; i < weave.size(); ++i) {
    constexpr double e = 1e-4;
    const double u = weave.u(i), v = weave.v(i);
    const Vec3 across = (pattern(u + e, v) - pattern(u - e, v)) / (2 * e) * weave.u(1);
    const Vec3 down = (pattern(u, v + e) - pattern(u, v - e)) / (2 * e) * weave.v(weave.columns);
    const Vec3 sides{cover * glm::length(across), cover * glm::length(down), thickness};
    const Quat axes = facing(glm::normalize(glm::cross(down, across)), across);
    mesh.particles.push_back(resting({pattern(u, v), axes}, sides / 2.0, 100));
    if (i >= weave.columns) mesh.edges.push_back({i - weave.columns, i});
    if (weave.has_right(i)) mesh.edges.push_back({i, weave.right(i)});
  }
  mesh.threads = mesh.edges;
  return mesh;
}

/// Drives the top row, and tethers each other particle to the top of its column.
inline ParticleMesh hung(ParticleMesh mesh, std::size_t columns) {
  for (std::size_t i = 0; i < mesh.particles.size(); ++i) {
    mesh.particles[i].driven = i < columns;
    if (i >= 2 * columns) mesh.threads.push_back({i % columns, i});
  }
  return mesh;
}

inline Mesh sewn(const Pattern& pattern, Weave weave) {
  Mesh mesh;
  for (std::uint32_t i = 0; i < weave.size(); ++i) {
    mesh.positions.push_back(pattern(weave.u(i), weave.v(i)));
    if (i + weave.columns >= weave.size() || !weave.has_right(i)) continue;
    const std::uint32_t right = weave.right(i), row = weave.columns;
    mesh.faces.push_back({i, i + row, right});
    mesh.faces.push_back({right, i + row, right + row});
  }
  return mesh;
}

/// A matt sheet with a picture on it. Round a closed one, that goes there and back, with no seam.
inline Surface printed(const Pattern& pattern, Weave weave,
                       const std::function<Color(Vec2)>& print) {
  Surface surface{std::make_shared<const Mesh>(sewn(pattern, weave))};
  for (std::size_t i = 0; i < weave.size(); ++i) {
    const Vec2 uv{weave.closed ? std::abs(2 * weave.u(i) - 1) : weave.u(i), weave.v(i)};
    surface.uvs.emplace_back(0.002 + 0.996 * uv);
  }
  surface.material = {.texture = paint_texture(512, 512, print), .gloss = 0.1F, .glow = 0.12F};
  return surface;
}

}  // namespace plab::characters
