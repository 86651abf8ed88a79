// Shows what one boid sees, and what the three rules ask of it.
#pragma once

#include "../simulation/written_stages.hpp"
#include "geometry/models.hpp"

namespace plab::boids {

/// A slice through the field of view and, unless the boid lives in a plane, its whole shell.
inline void draw_field_of_view(DrawList& list, const Boid& boid, const Senses& senses, bool flat) {
  const glm::dquat turn{Vec3{1, 0, 0}, boid.heading};
  Mesh fan{{boid.position}, {}};
  std::vector<Vec2> profile{Vec2{0}};
  for (std::uint32_t i = 0; i <= 48; ++i) {
    const double angle = senses.field_of_view * (0.5 - i / 48.0);
    const Vec2 edge = senses.radius * Vec2{std::sin(angle), std::cos(angle)};
    fan.positions.push_back(boid.position + turn * Vec3{edge.y, 0, edge.x});
    if (i > 0) fan.faces.push_back({0, i, i + 1});
    if (i <= 24 && i % 2 == 0) profile.push_back(edge);
  }
  list.path(fan.positions, palette(5), 2);
  list.line(fan.positions.back(), boid.position, palette(5), 2);
  const Material glass{with_alpha(palette(5), flat ? 0.1 : 0.06), {}, 0, 0, 1};
  list.surfaces.push_back({std::make_shared<Mesh>(std::move(fan)), glass});
  if (flat) return;
  Mesh shell = lathe_mesh(profile, 24);
  for (Vec3& p : shell.positions) p = boid.position + turn * Vec3{p.y, -p.x, p.z};
  list.surfaces.push_back({std::make_shared<Mesh>(std::move(shell)), glass});
}

inline std::vector<std::size_t> seen_by(std::span<const Boid> flock, std::size_t i,
                                        const Senses& senses) {
  std::vector<Vec3> positions;
  for (const Boid& boid : flock) positions.push_back(boid.position);
  return neighbours(flock, i, senses, build_grid(positions, senses.radius));
}

/// Draws a boid's view and its neighbours, and returns the three rules as forces on its `mass`.
inline Inspection inspect_boid(DrawList& list, std::span<const Boid> flock, std::size_t i,
                               const Species& species, const WrittenStages& written, double mass,
                               bool flat) {
  const Boid& self = flock[i];
  Inspection inspection{{{"mass", mass, "kg"}, {"speed", self.speed, "m/s"}}, {}};
  draw_field_of_view(list, self, species.senses, flat);
  if (!written.sight) return inspection;
  std::vector<Boid> seen;
  for (const std::size_t j : seen_by(flock, i, species.senses)) {
    if (j >= flock.size()) continue;
    seen.push_back(flock[j]);
    list.line(self.position, flock[j].position, with_alpha(palette(5), 0.55), 1.5);
    list.sphere(flock[j].position, 0.025 * species.senses.radius, palette(5), 1);
  }
  inspection.values.push_back({"neighbours", static_cast<double>(seen.size())});
  if (!written.rules) return inspection;
  inspection.forces = {{"separation", mass * species.weights.separation * separation(self, seen)},
                       {"alignment", mass * species.weights.alignment * alignment(self, seen)},
                       {"cohesion", mass * species.weights.cohesion * cohesion(self, seen)}};
  return inspection;
}

}  // namespace plab::boids
