// Flowers in a pot.
#pragma once

#include "../simulation/particles.hpp"
#include "scene/props.hpp"

namespace plab::characters {

/// A chain of `links` particles from `root` to `root + reach`. The first is driven.
inline ParticleMesh flower_stalk(Vec3 root, Vec3 reach, int links) {
  const Vec3 link = reach / (links - 1.0), y = glm::normalize(reach);
  const Vec3 x = glm::normalize(glm::cross(y, Vec3{0, 0, 1}));
  const Quat axes = glm::quat_cast(Mat3{x, y, glm::cross(x, y)});
  ParticleMesh mesh;
  for (std::size_t i = 0; i < static_cast<std::size_t>(links); ++i) {
    mesh.particles.push_back(
        particle_at_rest({root + (1.0 * i) * link, axes}, {0.04, 0.6 * glm::length(link), 0.02}));
    if (i > 0) mesh.edges.push_back({i - 1, i});
  }
  mesh.particles[0].driven = true;
  mesh.threads = mesh.edges;
  return mesh;
}

/// Petals that are fixed to a particle, and so show its orientation.
inline void draw_bloom(DrawList& list, const Particle& tip, Color color) {
  const Quat face = tip.orientation * about({1, 0, 0}, -0.4);
  const Vec3 centre = tip.position + tip.orientation * Vec3{0, 0.6 * tip.radii.y, 0.03};
  list.ellipsoids.push_back({centre, {0.04, 0.04, 0.03}, Turn{face}, rgb(0xffd020), 0.2F});
  for (int n = 0; n < 7; ++n) {
    const Quat petal = face * about({0, 0, 1}, 2 * pi * n / 7);
    list.ellipsoids.push_back(
        {centre + petal * Vec3{0.08, 0, 0}, {0.06, 0.032, 0.008}, Turn{petal}, color, 0.2F});
  }
}

inline Mesh flower_pot() {
  return lathe_mesh({{0, 0},
                     {0.3, 0},
                     {0.3, 0},
                     {0.42, 0.42},
                     {0.46, 0.43},
                     {0.46, 0.52},
                     {0.4, 0.52},
                     {0.4, 0.48},
                     {0, 0.48}});
}

}  // namespace plab::characters
