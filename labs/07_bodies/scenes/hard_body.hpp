// A rigid body among fixed planes: finds its contacts, and takes a step with them.
#pragma once

#include "bodies.hpp"
#include "scene/answers.hpp"

namespace plab::bodies {

/// The speed at which a point must leave a surface that is `gap` metres away, in a step of `h`.
inline double least_speed(double gap, double speed, double restitution, double h) {
  constexpr double slowest_bounce = 0.5;  // m/s. Without it, a body at rest would chatter.
  if (speed < -slowest_bounce && gap + h * speed < 0 && restitution > 0)
    return -restitution * speed;
  return gap > 0 ? -gap / h : std::min(-0.2 * gap / h, slowest_bounce);
}

struct HardBody {
  RigidBody body;
  std::vector<Vec3> feet;       ///< The points that can touch a plane, in the body's axes.
  std::vector<Pull> touches{};  ///< The contacts of the last step, as forces.

  /// The load changes the momenta, the contacts correct them, and only then does the body move.
  void advance(const Load& load, std::span<const integration::Plane> planes,
               const integration::Surface& surface, double h, int passes = 30) {
    const RigidBody loaded = rigid_step(body, load, h);
    body.velocity = loaded.velocity;
    body.angular_momentum = loaded.angular_momentum;
    const std::vector<Contact> contacts = contacts_with(planes, surface, h);
    touches.clear();
    if (!contacts.empty()) {
      const std::vector<Vec3> impulses = of_size(contacts.size(), "Stage 07.8: contact_impulses",
                                                 contact_impulses(body, contacts, passes));
      for (std::size_t i = 0; i < contacts.size(); ++i) {
        const Vec3 point = place_of(contacts[i].local);
        body = struck(body, point, impulses.at(i));
        if (impulses[i] != Vec3{0}) touches.push_back({point, impulses[i] / h});
      }
    }
    body = rigid_step(body, {}, h);
  }

  Vec3 place_of(Vec3 local) const { return body.position + body.orientation * local; }

  Vec3 contact_force() const {
    Vec3 sum{0};
    for (const Pull& touch : touches) sum += touch.force;
    return sum;
  }

 private:
  /// Every foot that might reach a plane in this step, even if an impulse doubles its speed.
  std::vector<Contact> contacts_with(std::span<const integration::Plane> planes,
                                     const integration::Surface& surface, double h) const {
    const Vec3 omega = angular_velocity(body.orientation, body.inertia, body.angular_momentum);
    std::vector<Contact> contacts;
    for (const Vec3& foot : feet) {
      const double speed = glm::length(body.velocity) + glm::length(omega) * glm::length(foot);
      for (const auto& [point, normal] : planes) {
        const double gap = glm::dot(place_of(foot) - point, normal);
        if (gap > 0.002 + 2 * h * speed) continue;
        const double leaving = glm::dot(body_point(body, foot).velocity, normal);
        contacts.push_back(
            {foot, normal, surface.friction, least_speed(gap, leaving, surface.restitution, h)});
      }
    }
    return contacts;
  }
};

inline std::vector<Vec3> box_corners(Vec3 sides) {
  std::vector<Vec3> corners(8);
  for (int c = 0; c < 8; ++c) corners[c] = (Vec3{corner_offset(c)} - 0.5) * sides;
  return corners;
}

/// The closed form for a solid box.
inline Mat3 box_inertia(double mass, Vec3 sides) {
  const Vec3 s = mass / 12 * sides * sides;
  return {Vec3{s.y + s.z, 0, 0}, Vec3{0, s.z + s.x, 0}, Vec3{0, 0, s.x + s.y}};
}

}  // namespace plab::bodies
