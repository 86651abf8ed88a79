#include "laws.hpp"

namespace plab::bodies {
namespace {

TEST(Response, ForetellsWhatAnImpulseDoes) {
  for (int i = 0; i < trials; ++i) {
    const RigidBody body = any_body();
    const Vec3 local = any_vector(2);
    const Vec3 impulse = any_vector(3);
    given("{},{}an impulse of {} N·s at local {} m", describe(body), next_line, impulse, local);
    const RigidBody next = after(body, {{local}}, {impulse});
    EXPECT_THAT(response(body, local) * impulse,
                IsVelocity(velocity_at(next, local) - velocity_at(body, local)));
  }
}

TEST(ContactImpulses, ObeyTheLawsForAnyBodyAndNormal) {
  for (int i = 0; i < trials; ++i) {
    const RigidBody body = any_body();
    const Contact contact{any_vector(0.6), any_direction(), any_number(0, 0.8), any_number(-1, 3)};
    expect_laws(fmt::format("{},{}local {} m, normal {}, friction {}, least speed {} m/s",
                            describe(body), next_line, show(contact.local), show(contact.normal),
                            show(contact.friction), show(contact.least_speed)),
                body, {contact});
  }
}

TEST(ContactImpulses, StayInTheirConesAfterOnePassAndMayBeNone) {
  given("a slab at (3, -1, 2) m/s on four corners, friction 0.5, one pass");
  double total = 0;
  for (const Vec3& j : impulses_for(slab({3, -1, 2}), slab_contacts(0.5), 1)) {
    EXPECT_THAT(std::hypot(j.x, j.z),
                IsAtMost("friction", "N·s", 0.5 * j.y + 1e-9, "It is outside the cone."));
    total += j.y;
  }
  EXPECT_THAT(total, IsAtLeast("a push", "N·s", 1e-3, "One pass must make a start."));
  expect_laws("a slab that rises at (3, 1, 2) m/s", slab({3, 1, 2}), slab_contacts(0.5));
  given("no contacts");
  impulses_for(slab({3, -1, 2}), {});
}

}  // namespace
}  // namespace plab::bodies
