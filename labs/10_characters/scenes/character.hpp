// A rig with particles: the skeleton drives some, and the rest carry their part of the mesh.
#pragma once

#include "geometry/creatures.hpp"
#include "particle_mesh.hpp"
#include "skin.hpp"

namespace plab::characters {

/// The kind of a character's own particles.
inline constexpr unsigned flesh_kind = 1;

/// Something to wear. Its driven particles fasten it.
struct Garment {
  ParticleMesh mesh{};
  Surface surface{};
  std::size_t k = 4, pieces = 1;  ///< As Skin::bind() has them.
};

/// Add its particles, start() it, and advance() it in each frame. Lengths count as metres, so scale
/// a file's rig with stood_on_ground(). Until stage 6 is written, the skeleton moves all the mesh.
class Character {
 public:
  Character(const Skills& skills, Rig given)
      : rig{std::move(given)},
        solver{skills},
        pose_(rig.joints.size(), Mat4{1}),
        skins_{Skin{surface_of(rig)}} {}

  /// Particles that carry the rig's own mesh. Each takes the joints of the nearest vertex, and is
  /// simulated if most of their weight is on the `loose` joints or on those that hang from them.
  void add_flesh(ParticleMesh flesh, std::span<const std::uint32_t> loose, double stiffness,
                 Stuff stuff = {flesh_kind, flesh_kind, 1}) {
    for (Particle& p : flesh.particles) {
      ties_.push_back(rig.weights[nearest_two(rig.mesh.positions, p.rest.position).a]);
      p.driven = share_below(ties_.size() - 1, loose) < 0.5;
    }
    const std::size_t first = solver.add(flesh, stiffness, stuff);
    if (solver.skills.drives) skins_[0].bind(particles(), 4, first);
  }

  /// Driven particles for clothes to rest on. They are `padding` thicker than the limbs.
  void add_limbs(std::span<const Limb> limbs, double padding) {
    ParticleMesh solid;
    for (const auto& [joint, from, to, from_radius, to_radius] : limbs) {
      const double length = glm::distance(from, to);
      const Vec3 z = length > 0 ? (to - from) / length : upwards;
      const Quat axes = facing(z, std::abs(z.z) < 0.7 ? Vec3{0, 0, 1} : upwards);
      const double count = std::max(1.0, std::round(length / (from_radius + to_radius)));
      for (int n = 0; n < count; ++n) {
        const double s = (n + 0.5) / count;
        const double r = glm::mix(from_radius, to_radius, s) + padding;
        solid.particles.push_back(
            resting({glm::mix(from, to, s), axes}, {r, r, r + 0.6 * length / count}));
        solid.particles.back().driven = true;
        ties_.push_back({{joint, 1}});
      }
    }
    solver.add(solid, 1, {flesh_kind});
  }

  /// Returns the index of the garment's first particle.
  std::size_t wear(const Garment& garment, std::string_view joint, double stiffness, Stuff stuff) {
    const std::size_t first = solver.add(garment.mesh, stiffness, stuff);
    worn_on_.push_back(rig.find_joint(joint).value());
    ties_.resize(particles().size(), {{worn_on_.back(), 1}});
    Skin& skin = skins_.emplace_back(garment.surface);
    if (solver.skills.drives) skin.bind(particles(), garment.k, first, garment.pieces);
    return first;
  }

  /// How much of a particle follows these joints, or those that hang from them.
  double share_below(std::size_t particle, std::span<const std::uint32_t> joints) const {
    double share = 0;
    for (const JointWeight& w : ties_[particle]) {
      const auto holds = [&](std::uint32_t joint) { return rig.hangs_from(w.joint, joint); };
      if (std::any_of(joints.begin(), joints.end(), holds)) share += w.weight;
    }
    return share;
  }

  /// Puts every particle where the pose has it, and stops it.
  void start(SkeletonPose pose) {
    pose_ = std::move(pose);
    solver.reset();
    for (std::size_t i = 0; i < ties_.size() && solver.skills.drives; ++i) {
      put(solver.body.particles[i], target(i));
    }
    guides_ = solver.body.particles;
  }

  /// One frame, at whose end the skeleton has the pose `next`.
  void advance(SkeletonPose next, int steps, const Solver::Hook& last = {}) {
    pose_ = std::move(next);
    if (!solver.skills.drives) return;
    for (std::size_t i = 0; i < ties_.size(); ++i) {
      Particle& p = solver.body.particles[i];
      if (p.driven) aim(p, target(i), frame_seconds);
      if (!tones.empty()) aim(guides_[i], target(i), frame_seconds);
    }
    const Solver::Hook muscles = [&](double h) { pull(h); };
    solver.frame(steps, tones.empty() ? nullptr : muscles, last);
  }

  /// The rig's mesh, and then each garment.
  std::vector<Surface> surfaces() const {
    std::vector<Surface> list;
    list.reserve(skins_.size());
    for (std::size_t n = 0; n < skins_.size(); ++n) {
      const auto by_skeleton = [&](std::size_t v, Vec3 p) {
        if (n > 0) return Vec3{pose_[worn_on_[n - 1]] * Vec4{p, 1}};
        Vec3 posed{0};
        for (const auto& [joint, w] : rig.weights[v]) posed += w * Vec3{pose_[joint] * Vec4{p, 1}};
        return posed;
      };
      list.push_back(skins_[n].two_way(particles(), by_skeleton, solver.engine.get()));
    }
    return list;
  }

  const std::vector<Particle>& particles() const { return solver.body.particles; }

  double triangles() const {
    double sum = 0;
    for (const Skin& skin : skins_) sum += skin.triangles();
    return sum;
  }

  /// The greatest distance of a particle from where the skeleton alone would have it, in m.
  double swing() const {
    double most = 0;
    for (std::size_t i = 0; i < ties_.size() && solver.skills.drives; ++i) {
      const Particle& p = particles()[i];
      const Vec3 posed = blended_map(pose_, ties_[i]) * Vec4{p.rest.position, 1};
      most = std::max(most, glm::distance(p.position, posed));
    }
    return most;
  }

  Rig rig;
  Solver solver;
  /// None, or for each particle the frequency of a spring that draws it to the animation, in Hz.
  std::vector<double> tones;
  /// Whether the animation is first fitted to the particles. Then none is driven, and no tone is 0.
  bool keeps_momentum = false;

 private:
  Pose target(std::size_t i) const {
    return animated(particles()[i].rest, blended_map(pose_, ties_[i]));
  }

  void pull(double h) {
    std::vector<Pose> targets;
    std::vector<double> shares;
    for (std::size_t i = 0; i < guides_.size(); ++i) {
      guides_[i] = predicted(guides_[i], Vec3{0}, h);
      targets.push_back(pose_of(guides_[i]));
      const double stiffness = std::pow(2 * pi * tones.at(i) * h, 2);
      shares.push_back(stiffness / (1 + stiffness));
    }
    if (keeps_momentum) {
      flex(solver.body.particles, targets, shares, h);
      return;
    }
    for (std::size_t i = 0; i < guides_.size(); ++i) {
      Particle& p = solver.body.particles[i];
      if (!p.driven) p = pulled(p, targets[i], shares[i], h);
    }
  }

  SkeletonPose pose_;
  std::vector<Skin> skins_;
  std::vector<std::uint32_t> worn_on_;          ///< The joint of each garment.
  std::vector<std::vector<JointWeight>> ties_;  ///< The joints of each particle.
  std::vector<Particle> guides_;                ///< They follow the animation between frames.
};

}  // namespace plab::characters
