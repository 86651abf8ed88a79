#include "character.hpp"

#include "particle_mesh.hpp"

namespace plab::characters {

void Character::add_flesh(ParticleMesh flesh, std::span<const std::uint32_t> loose,
                          double stiffness, ParticleMaterial material) {
  for (Particle& p : flesh.particles) {
    joint_weights_.push_back(rig.weights[nearest_two(rig.mesh.positions, p.rest.position).a]);
    p.driven = weight_below(joint_weights_.size() - 1, loose) < 0.5;
  }
  const std::size_t first = solver.add(flesh, stiffness, material);
  if (solver.written.two_way) skins_[0].bind(particles(), 4, first);
}

void Character::add_limbs(std::span<const Limb> limbs, double padding) {
  ParticleMesh solid;
  for (const auto& [joint, from, to, from_radius, to_radius] : limbs) {
    const double length = glm::distance(from, to);
    const Vec3 z = length > 0 ? (to - from) / length : up_axis;
    const Quat axes = orientation_from_normal(z, std::abs(z.z) < 0.7 ? Vec3{0, 0, 1} : up_axis);
    const double count = std::max(1.0, std::round(length / (from_radius + to_radius)));
    for (int n = 0; n < count; ++n) {
      const double s = (n + 0.5) / count;
      const double r = glm::mix(from_radius, to_radius, s) + padding;
      solid.particles.push_back(
          particle_at_rest({glm::mix(from, to, s), axes}, {r, r, r + 0.6 * length / count}));
      solid.particles.back().driven = true;
      joint_weights_.push_back({{joint, 1}});
    }
  }
  solver.add(solid, 1, {flesh_category});
}

std::size_t Character::add_garment(const Garment& garment, std::string_view joint, double stiffness,
                                   ParticleMaterial material) {
  const std::size_t first = solver.add(garment.mesh, stiffness, material);
  garment_joints_.push_back(rig.find_joint(joint).value());
  joint_weights_.resize(particles().size(), {{garment_joints_.back(), 1}});
  SkinnedMesh& skin = skins_.emplace_back(garment.surface);
  if (solver.written.two_way) skin.bind(particles(), garment.k, first, garment.pieces);
  return first;
}

double Character::weight_below(std::size_t particle, std::span<const std::uint32_t> joints) const {
  double share = 0;
  for (const JointWeight& w : joint_weights_[particle]) {
    const auto holds = [&](std::uint32_t joint) { return rig.hangs_from(w.joint, joint); };
    if (std::any_of(joints.begin(), joints.end(), holds)) share += w.weight;
  }
  return share;
}

void Character::start(SkeletonPose pose) {
  pose_ = std::move(pose);
  solver.reset();
  for (std::size_t i = 0; i < joint_weights_.size() && solver.written.two_way; ++i) {
    set_pose(solver.body.particles[i], animated_pose(i));
  }
  targets_ = solver.body.particles;
}

std::vector<Surface> Character::surfaces() const {
  std::vector<Surface> list;
  list.reserve(skins_.size());
  for (std::size_t n = 0; n < skins_.size(); ++n) {
    const auto by_skeleton = [&](std::size_t v, Vec3 p) {
      if (n > 0) return Vec3{pose_[garment_joints_[n - 1]] * Vec4{p, 1}};
      Vec3 posed{0};
      for (const auto& [joint, w] : rig.weights[v]) posed += w * Vec3{pose_[joint] * Vec4{p, 1}};
      return posed;
    };
    list.push_back(skins_[n].deformed_two_way(particles(), by_skeleton, solver.backend.get()));
  }
  return list;
}

double Character::max_deviation() const {
  double most = 0;
  for (std::size_t i = 0; i < joint_weights_.size() && solver.written.two_way; ++i) {
    const Particle& p = particles()[i];
    const Vec3 posed = blended_map(pose_, joint_weights_[i]) * Vec4{p.rest.position, 1};
    most = std::max(most, glm::distance(p.position, posed));
  }
  return most;
}

}  // namespace plab::characters
