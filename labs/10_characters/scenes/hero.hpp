// A runner with a cape and long hair. The skeleton drives the collar and the roots.
#pragma once

#include "character.hpp"
#include "geometry/sdf.hpp"
#include "tailoring.hpp"

namespace plab::characters {

inline Garment hero_cape(Color dye) {
  const Pattern pattern = [](double u, double v) {
    const double angle = 2.3 * (u - 0.5);
    return Vec3{-(0.15 + 0.42 * v) * std::sin(angle), 1.435 - 1.0 * v,
                -(0.115 + 0.36 * v) * std::cos(angle)};
  };
  const Weave weave{22, 27};
  return {hung(woven(pattern, weave, 0.02, 1.2), weave.columns),
          printed(pattern, {32, 38}, [=](Vec2 uv) {
            const Vec2 d = (uv - Vec2{0.5, 0.62}) * Vec2{0.95, 1.1};
            const double ray = std::abs(std::remainder(std::atan2(d.x, d.y), pi / 4));
            const bool is_gold =
                glm::length(d) < 0.2 - 0.28 * ray || uv.y > 0.94 || std::abs(uv.x - 0.5) > 0.465;
            return is_gold ? rgb(0xffc830) : dye;
          })};
}

/// The path of a lock that is combed back from a root in this direction from the head's centre.
inline std::vector<Vec3> combed(Vec3 root, std::size_t count, double link) {
  const Vec3 head{0, 1.58, 0};
  std::vector<Vec3> path{head + 0.116 * root};
  while (path.size() < count) {
    const Vec3 next = path.back() + link * glm::normalize(Vec3{0.2 * root.x, -0.45, -1}) - head;
    const double clear = 0.146 + 0.012 * (root.y + root.z);
    path.push_back(head + next * std::max(1.0, clear / glm::length(next)));
  }
  return path;
}

/// Each lock is a chain, in a tube of three sides.
inline Garment long_hair() {
  constexpr std::size_t locks = 78, links = 10;
  Garment hair{.k = 2, .pieces = locks};
  Mesh tubes;
  Random random{1};
  for (int n = 0; hair.mesh.particles.size() < locks * links; ++n) {
    const double y = 1 - (n + 0.5) / 78, angle = 2.39996 * n, r = std::sqrt(1 - y * y);
    const Vec3 root{r * std::sin(angle), y, r * std::cos(angle)};
    if (root.z > 0.1 + 0.9 * std::max(y, 0.0) - (y < 0 ? 0.3 : 0)) continue;  // The face.
    const std::vector<Vec3> path = combed(root, links + 1, random.uniform(0.045, 0.062));
    const std::size_t first = hair.mesh.particles.size();
    const Color color = blend(rgb(0xf08818), rgb(0xffd858), random.uniform());
    Vec3 side = root;
    for (std::size_t i = 0; i < links; ++i) {
      const Quat axes = facing(glm::normalize(path[i + 1] - path[i]), side + Vec3{0.01, 0, 0});
      side = axes * Vec3{1, 0, 0};
      hair.mesh.particles.push_back(resting({path[i], axes}, {0.012, 0.016, 0.028}, 100));
      hair.mesh.particles.back().driven = i < 2;
      hair.surface.colors.insert(hair.surface.colors.end(), 3,
                                 blend(rgb(0xc05814), color, i / 3.0));
      if (i > 0) hair.mesh.edges.push_back({first + i - 1, first + i});
      if (i > 1) hair.mesh.threads.push_back({first + i - 1, first + i});
      if (i > 2) hair.mesh.threads.push_back({first + 1, first + i});
    }
    const Pattern tube = [&](double u, double v) {
      const Pose& at = hair.mesh.particles[first + std::lround(v * (links - 1))].rest;
      const Vec3 out{0.6 * std::cos(2 * pi * u), -std::sin(2 * pi * u), 0};
      return at.position + at.orientation * (0.024 * (1.02 - v * v) * out);
    };
    sdf::append(tubes, sewn(tube, {3, links, true}));
  }
  hair.surface.mesh = std::make_shared<const Mesh>(std::move(tubes));
  hair.surface.material = {.gloss = 0.4F, .glow = 0.15F};
  return hair;
}

class Hero {
 public:
  static constexpr double usual_cloth = 0.05, usual_hair = 0.15;  ///< Stiffnesses.

  /// It starts `clock` seconds into the clip.
  Hero(const Skills& skills, const Creature& creature, std::string clip, Color dye = rgb(0xe82030),
       double clock = 0)
      : figure{skills, creature.rig}, clip_{std::move(clip)} {
    constexpr unsigned cloth = 2, hair = 4;
    figure.add_limbs(creature.limbs, 0.005);
    figure.wear(hero_cape(dye), "chest", usual_cloth, {cloth, flesh_kind, 1.6, 3});
    first_hair_ = figure.wear(long_hair(), "head", usual_hair, {hair, flesh_kind | cloth, 3});
    figure.solver.friction = 0.1;
    figure.start(pose(clock));
  }

  void set_stiffness(double cloth, double hair) {
    figure.solver.set_stiffness(cloth, 0, first_hair_);
    figure.solver.set_stiffness(hair, first_hair_);
  }

  /// One frame, to `clock` seconds into the clip, in a `wind` from the front with a share of
  /// `gusts`.
  void advance(double clock, double time, double wind = 3, double gusts = 0.35) {
    figure.solver.wind = [=](Vec3 p) {
      const double phase = 11 * time + 7 * p.z;
      const Vec3 gust{std::sin(0.6 * phase + 5 * p.y), std::sin(phase + 4 * p.x) + 0.3, 0};
      return wind * (gusts * gust - Vec3{0, 0, 1});
    };
    figure.advance(pose(clock), 5);
  }

  Character figure;

 private:
  SkeletonPose pose(double clock) const {
    return pose_at(figure.rig, *figure.rig.find_clip(clip_), clock);
  }

  std::string clip_;
  std::size_t first_hair_ = 0;
};

}  // namespace plab::characters
