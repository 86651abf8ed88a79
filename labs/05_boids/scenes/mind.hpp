// Shows what one boid sees, and what it wants.
#pragma once

#include "boids.hpp"
#include "geometry/models.hpp"
#include "scene/scene.hpp"

namespace plab::boids {

/// Which of the student's functions a scene can use.
struct Skills {
  explicit Skills(Setup& setup) {
    const std::vector<Boid> two{{}, {{0.5, 0, 0}}};
    const std::vector<Vec3> points{two[0].position, two[1].position};
    Random random{1};
    sight = setup.written([&] { neighbours(two, 0, {}, build_grid(points, 1)); });
    rules = setup.written([&] {
      separation(two[0], two);
      alignment(two[0], two);
      cohesion(two[0], two);
    });
    motion = setup.written([&] { advance({}, {0, 0, 9}, {1, 1, 1, 1}, 0.1, random); });
    flocking = setup.written([&] {
      step_flock(two, {{}, {}, {1, 1, 1, 1}}, std::vector<Errand>(2), 0.1, random);
    });
    measures = setup.written([&] {
      polarisation(two);
      rotation(two);
    });
    banking = setup.written([] { orientation({1, 0, 0}, bank_angle({1, 0, 0}, Vec3{0}, 1)); });
    flapping = setup.written([] { flap({0, 0, 1}, 0, 1); });
  }

  /// A model for this boid. Until stage 7 it only swivels. With no `gravity` it does not bank.
  Placed place(const Boid& boid, double size, Color color, Vec3 acceleration = Vec3{0},
               double gravity = 0) const {
    const Vec3 h = boid.heading;
    glm::dquat turn = glm::angleAxis(std::atan2(-h.z, h.x), Vec3{0, 1, 0});
    if (banking) {
      turn = glm::quat_cast(orientation(h, gravity > 0 ? bank_angle(h, acceleration, gravity) : 0));
    }
    return {boid.position, Turn{turn}, glm::vec3{static_cast<float>(size)}, color};
  }

  bool sight, rules, motion, flocking, measures, banking, flapping;
};

/// A slice through the field of view and, unless the boid lives in a plane, its whole shell.
inline void draw_view(DrawList& list, const Boid& boid, const Senses& senses, bool flat) {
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

/// Draws a boid's view and its neighbours, and gives the three rules as forces on its `mass`.
inline Inspection read_mind(DrawList& list, std::span<const Boid> flock, std::size_t i,
                            const Species& species, const Skills& skills, double mass, bool flat) {
  const Boid& self = flock[i];
  Inspection mind{{{"mass", mass, "kg"}, {"speed", self.speed, "m/s"}}, {}};
  draw_view(list, self, species.senses, flat);
  if (!skills.sight) return mind;
  std::vector<Boid> seen;
  for (const std::size_t j : seen_by(flock, i, species.senses)) {
    if (j >= flock.size()) continue;
    seen.push_back(flock[j]);
    list.line(self.position, flock[j].position, with_alpha(palette(5), 0.55), 1.5);
    list.sphere(flock[j].position, 0.025 * species.senses.radius, palette(5), 1);
  }
  mind.values.push_back({"neighbours", static_cast<double>(seen.size())});
  if (!skills.rules) return mind;
  mind.forces = {{"separation", mass * species.weights.separation * separation(self, seen)},
                 {"alignment", mass * species.weights.alignment * alignment(self, seen)},
                 {"cohesion", mass * species.weights.cohesion * cohesion(self, seen)}};
  return mind;
}

}  // namespace plab::boids
