// Small helpers for oriented particles.
#pragma once

#include "10_characters/characters.hpp"

namespace plab::characters {

inline constexpr Vec3 up_axis{0, 1, 0};

inline double degrees_between(Quat p, Quat q) {
  const Quat turn = p * glm::conjugate(q);
  return glm::degrees(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w)));
}

inline Pose pose_of(const Particle& particle) {
  return {particle.position, particle.orientation};
}

inline void set_pose(Particle& particle, const Pose& pose) {
  particle.position = pose.position;
  particle.orientation = pose.orientation;
}

/// A particle whose rest pose is `pose`. `density` is in kg/m³, and the default is that of water.
inline Particle particle_at_rest(const Pose& pose, Vec3 radii, double density = 1000) {
  return {pose.position, pose.orientation, pose, radii,
          density * 4 / 3 * pi * radii.x * radii.y * radii.z};
}

/// Gives a particle the velocity and spin that take it to `target` in `seconds`.
inline void set_velocities_towards(Particle& particle, const Pose& target, double seconds) {
  particle.velocity = (target.position - particle.position) / seconds;
  particle.spin = spin_between(particle.orientation, target.orientation, seconds);
}

/// Particles in their rest poses, and the edges between neighbours.
struct ParticleMesh {
  std::vector<Particle> particles{};
  std::vector<Edge> edges{};    ///< Each end is in the other's group.
  std::vector<Edge> threads{};  ///< Edges that must not stretch.
};

/// The orientation whose z axis is the unit `normal`, and whose x axis is closest to `along`.
inline Quat orientation_from_normal(Vec3 normal, Vec3 along) {
  const Vec3 y = glm::normalize(glm::cross(normal, along));
  return glm::normalize(glm::quat_cast(Mat3{glm::cross(y, normal), y, normal}));
}

}  // namespace plab::characters
