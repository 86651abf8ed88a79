// Holds the answer of contact_impulses() to the three laws in the header.
#pragma once

#include "solids.hpp"

namespace plab::bodies {

inline constexpr int many_passes = 2000;
inline constexpr double slack = 1e-5;  // m/s

inline std::vector<Vec3> impulses_for(const RigidBody& body, const std::vector<Contact>& contacts,
                                      int passes = many_passes) {
  std::vector<Vec3> impulses = contact_impulses(body, contacts, passes);
  EXPECT_THAT(impulses.size(),
              IsCount("impulses", contacts.size()).because("Give one for each contact."));
  return impulses;
}

inline RigidBody after(RigidBody body, const std::vector<Contact>& contacts,
                       const std::vector<Vec3>& impulses) {
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    body.velocity += impulses[i] / body.mass;
    body.angular_momentum -= glm::cross(impulses[i], body.orientation * contacts[i].local);
  }
  return body;
}

inline Vec3 velocity_at(const RigidBody& body, Vec3 local) {
  const Vec3 own = glm::inverse(body.inertia) * (body.angular_momentum * body.orientation);
  return body.velocity + body.orientation * glm::cross(own, local);
}

/// Gives the body as the impulses leave it.
inline RigidBody expect_laws(const std::string& input, const RigidBody& body,
                             const std::vector<Contact>& contacts) {
  given("{}", input);
  const std::vector<Vec3> impulses = impulses_for(body, contacts);
  RigidBody next = after(body, contacts, impulses);
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    const auto& [local, n, friction, least_speed] = contacts[i];
    const Vec3 u = velocity_at(next, local);
    given("{};{}your impulse {} is {} N·s, and leaves its point at {} m/s", input, next_line, i,
          impulses[i], u);
    const double push = glm::dot(impulses[i], n);
    const Vec3 rub = impulses[i] - push * n;
    const Vec3 sliding = u - glm::dot(u, n) * n;
    EXPECT_THAT(
        is_finite(impulses[i]),
        IsTrue("a finite impulse", "NaN or infinity",
               "The passes blew up. Does struck() get a point of the world, and only the change?"));
    EXPECT_THAT(push, IsAtLeast("a push", "N·s", -1e-9, "A surface cannot pull."));
    EXPECT_THAT(glm::length(rub), IsAtMost("friction", "N·s", friction * push + 1e-9,
                                           "Keep each contact's total impulse within its cone."));
    EXPECT_THAT(glm::dot(u, n),
                IsAtLeast("a speed along the normal", "m/s", least_speed - slack,
                          "The point still sinks. One contact's impulse changes the velocity at "
                          "the others, so make every pass, each with the body as it now is."));
    if (push > 1e-4) {
      EXPECT_THAT(glm::dot(u, n),
                  IsAtMost("a speed along the normal", "m/s", least_speed + slack,
                           "This contact pushes a point that is leaving. Limit the total impulse, "
                           "not each change, so that a pass can take some back."));
    }
    if (glm::length(sliding) < 100 * slack) continue;
    EXPECT_THAT(rub, IsImpulse(-friction * push * glm::normalize(sliding))
                         .within(1e-4 + 0.02 * friction * push)
                         .because("The point still slides, so friction must be at its limit, and "
                                  "opposite to the sliding that is left."));
  }
  return next;
}

/// The four lower corners of a slab of 1 × 0.2 × 1 m.
inline std::vector<Contact> slab_contacts(double friction) {
  std::vector<Contact> contacts;
  for (const double x : {-0.5, 0.5}) {
    for (const double z : {-0.5, 0.5}) contacts.push_back({{x, -0.1, z}, {0, 1, 0}, friction, 0});
  }
  return contacts;
}

inline RigidBody slab(Vec3 velocity) {
  return {12, diagonal(1.04, 2, 1.04), {3, 0.1, 0}, {1, 0, 0, 0}, velocity, Vec3{0}};
}

}  // namespace plab::bodies
