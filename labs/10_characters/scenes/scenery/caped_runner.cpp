#include "caped_runner.hpp"

#include "cloth_sheets.hpp"
#include "core/random.hpp"
#include "geometry/sdf.hpp"

namespace plab::characters {
namespace {

Garment cape(Color color) {
  const SheetShape shape = [](Vec2 uv) {
    const double u = uv.x, v = uv.y;
    const double angle = 2.3 * (u - 0.5);
    return Vec3{-(0.15 + 0.42 * v) * std::sin(angle), 1.435 - 1.0 * v,
                -(0.115 + 0.36 * v) * std::cos(angle)};
  };
  const VertexGrid grid{22, 27};
  return {pinned_at_top(cloth_particles(shape, grid, 0.02, 1.2), grid.columns),
          textured_sheet(shape, {32, 38}, [=](Vec2 uv) {
            const Vec2 d = (uv - Vec2{0.5, 0.62}) * Vec2{0.95, 1.1};
            const double ray = std::abs(std::remainder(std::atan2(d.x, d.y), pi / 4));
            const bool is_gold =
                glm::length(d) < 0.2 - 0.28 * ray || uv.y > 0.94 || std::abs(uv.x - 0.5) > 0.465;
            return is_gold ? rgb(0xffc830) : color;
          })};
}

/// The points of a lock of hair that is combed back. `root` is a direction from the head's centre.
std::vector<Vec3> hair_path(Vec3 root, std::size_t count, double link) {
  const Vec3 head{0, 1.58, 0};
  std::vector<Vec3> path{head + 0.116 * root};
  while (path.size() < count) {
    const Vec3 next = path.back() + link * glm::normalize(Vec3{0.2 * root.x, -0.45, -1}) - head;
    const double clearance = 0.146 + 0.012 * (root.y + root.z);
    path.push_back(head + next * std::max(1.0, clearance / glm::length(next)));
  }
  return path;
}

/// Each lock is a chain of particles inside a three-sided tube.
Garment long_hair() {
  constexpr std::size_t locks = 78, links = 10;
  Garment hair{.k = 2, .pieces = locks};
  Mesh tubes;
  Random random{1};
  for (int n = 0; hair.mesh.particles.size() < locks * links; ++n) {
    const double y = 1 - (n + 0.5) / 78, angle = 2.39996 * n, r = std::sqrt(1 - y * y);
    const Vec3 root{r * std::sin(angle), y, r * std::cos(angle)};
    if (root.z > 0.1 + 0.9 * std::max(y, 0.0) - (y < 0 ? 0.3 : 0)) continue;  // The face.
    const std::vector<Vec3> path = hair_path(root, links + 1, random.uniform(0.045, 0.062));
    const std::size_t first = hair.mesh.particles.size();
    const Color color = blend(rgb(0xf08818), rgb(0xffd858), random.uniform());
    Vec3 side = root;
    for (std::size_t i = 0; i < links; ++i) {
      const Quat axes =
          orientation_from_normal(glm::normalize(path[i + 1] - path[i]), side + Vec3{0.01, 0, 0});
      side = axes * Vec3{1, 0, 0};
      hair.mesh.particles.push_back(particle_at_rest({path[i], axes}, {0.012, 0.016, 0.028}, 100));
      hair.mesh.particles.back().driven = i < 2;
      hair.surface.colors.insert(hair.surface.colors.end(), 3,
                                 blend(rgb(0xc05814), color, i / 3.0));
      if (i > 0) hair.mesh.edges.push_back({first + i - 1, first + i});
      if (i > 1) hair.mesh.threads.push_back({first + i - 1, first + i});
      if (i > 2) hair.mesh.threads.push_back({first + 1, first + i});
    }
    const SheetShape tube = [&](Vec2 uv) {
      const double u = uv.x, v = uv.y;
      const Pose& at = hair.mesh.particles[first + std::lround(v * (links - 1))].rest;
      const Vec3 out{0.6 * std::cos(2 * pi * u), -std::sin(2 * pi * u), 0};
      return at.position + at.orientation * (0.024 * (1.02 - v * v) * out);
    };
    sdf::append(tubes, parametric_mesh({3, links, true}, tube));
  }
  hair.surface.mesh = std::make_shared<const Mesh>(std::move(tubes));
  hair.surface.material = {.gloss = 0.4F, .glow = 0.15F};
  return hair;
}

}  // namespace

CapedRunner::CapedRunner(const WrittenStages& written, const Creature& creature, std::string clip,
                         Color color, double clock)
    : character{written, creature.rig}, clip_{std::move(clip)} {
  constexpr unsigned cloth = 2, hair = 4;
  character.add_limbs(creature.limbs, 0.005);
  character.add_garment(cape(color), "chest", default_cape_stiffness,
                        {cloth, flesh_category, 1.6, 3});
  first_hair_ = character.add_garment(long_hair(), "head", default_hair_stiffness,
                                      {hair, flesh_category | cloth, 3});
  character.solver.friction = 0.1;
  character.start(pose(clock));
}

void CapedRunner::advance_frame(double clock, double time, double wind, double gusts) {
  character.solver.wind = [=](Vec3 p) {
    const double phase = 11 * time + 7 * p.z;
    const Vec3 gust{std::sin(0.6 * phase + 5 * p.y), std::sin(phase + 4 * p.x) + 0.3, 0};
    return wind * (gusts * gust - Vec3{0, 0, 1});
  };
  character.advance_frame(pose(clock), 5);
}

}  // namespace plab::characters
