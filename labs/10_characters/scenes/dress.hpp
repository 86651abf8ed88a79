// A dancer in three skirts, one over another.
#pragma once

#include "character.hpp"
#include "tailoring.hpp"

namespace plab::characters {

/// Layer 0 is the innermost, and the longest.
inline Garment skirt(std::size_t layer) {
  const double length = 0.62 - 0.11 * layer;
  const Pattern pattern = [=](double u, double v) {
    const double r = 0.112 + 0.012 * layer + (0.5 + 0.06 * layer) * length * v;
    return Vec3{(r + 0.012) * std::sin(2 * pi * u), 1.03 + 0.02 * layer - 0.866 * length * v,
                r * std::cos(2 * pi * u)};
  };
  const Weave weave{28, 9 - layer, true};
  const auto print = [=](Vec2 uv) {
    const std::array cloths{rgb(0xffd028), rgb(0x14b8c0), rgb(0xf02848)};
    const double row = uv.y * (7.0 - layer), shift = std::floor(row) / 2;
    const Vec2 from_dot{std::remainder(12 * uv.x + shift, 1) * (0.45 + uv.y),
                        row - 2 * shift - 0.5};
    const bool is_white = uv.y > 0.93 || (layer == 2 && uv.y < 0.8 && glm::length(from_dot) < 0.22);
    return is_white ? rgb(0xfffaf0) : cloths.at(layer);
  };
  // No thread runs round it, so it opens as a pleated skirt does.
  ParticleMesh mesh = woven(pattern, weave, 0.018, 1.25);
  std::erase_if(mesh.threads, [&](Edge thread) { return thread.b != thread.a + weave.columns; });
  return {hung(mesh, weave.columns), printed(pattern, {56, 9 - layer, true}, print)};
}

class Dress {
 public:
  static constexpr std::size_t skirts = 3;
  static constexpr double usual_stiffness = 0.004;

  explicit Dress(const Skills& skills) : Dress{skills, dancer(4800)} {}

  /// One frame, to `clock` seconds into the dance.
  void advance(double clock) {
    Solver& solver = figure.solver;
    const std::span<Particle> cloth = std::span{solver.body.particles}.subspan(first_);
    std::vector<Cover> pairs;
    if (keeps_layers && solver.skills.lifts && solver.is_sound()) {
      pairs = covering_pairs(cloth, layers_, 0.03);
    }
    for (const auto& [inner, outer] : pairs) {
      check_index(std::max(inner, outer), layers_.size(), "Stage 10.8: covering_pairs");
    }
    // The order within a layer is free. With this one, all right answers give the same dance.
    std::sort(pairs.begin(), pairs.end(), [](Cover a, Cover b) {
      return std::pair{a.outer, a.inner} < std::pair{b.outer, b.inner};
    });
    figure.advance(pose(clock), 8, [&](double /*h*/) {
      if (!pairs.empty()) lift_layers(std::span{solver.body.particles}.subspan(first_), pairs);
    });
  }

  /// That of the inner skirt's hem. The outer skirts are softer, and all are starched at the waist.
  void set_stiffness(double stiffness) {
    for (Group& group : figure.solver.body.groups) {
      const std::size_t i = group.members[0];
      const double starch = 10 * glm::smoothstep(0.8, 1.0, figure.particles()[i].rest.position.y);
      group.stiffness = std::min(1.0, stiffness * (1 + starch) / (1 + 0.5 * layers_[i - first_]));
    }
  }

  /// How many particles are behind the nearest particle of the skirt that belongs under theirs.
  double sunken() const {
    const std::span<const Particle> cloth = std::span{figure.particles()}.subspan(first_);
    std::array<std::vector<Vec3>, skirts> places, normals;
    double count = 0;
    for (std::size_t i = 0; i < cloth.size(); ++i) {
      const int layer = layers_[i];
      places.at(layer).push_back(cloth[i].position);
      normals.at(layer).push_back(cloth[i].orientation * Vec3{0, 0, 1});
      if (layer == 0) continue;
      const std::size_t under = nearest_two(places.at(layer - 1), cloth[i].position).a;
      const Vec3 d = cloth[i].position - places.at(layer - 1)[under];
      if (glm::dot(d, normals.at(layer - 1)[under]) < 0) ++count;
    }
    return count;
  }

  Character figure;
  bool keeps_layers = true;

 private:
  Dress(const Skills& skills, const Creature& creature) : figure{skills, creature.rig} {
    figure.add_limbs(creature.limbs, 0.012);
    first_ = figure.particles().size();
    for (std::size_t layer = 0; layer < skirts; ++layer) {
      figure.wear(skirt(layer), "hips", 1, {2, flesh_kind, 2.2, 1});
      layers_.resize(figure.particles().size() - first_, layer);
    }
    set_stiffness(usual_stiffness);
    figure.solver.friction = 0.1;
    figure.solver.damping = 100;
    figure.start(pose(0));
  }

  SkeletonPose pose(double clock) const {
    return pose_at(figure.rig, *figure.rig.find_clip("dance"), clock);
  }

  std::size_t first_ = 0;    ///< Of the skirts' particles.
  std::vector<int> layers_;  ///< Of those.
};

}  // namespace plab::characters
