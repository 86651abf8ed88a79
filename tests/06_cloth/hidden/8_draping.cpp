#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(BallClearance, HasANormalAtTheCentre) {
  given("the centre of a ball of radius 2 m");
  const Clearance clearance = ball_clearance({{1, 2, 3}, 2}, {1, 2, 3});
  EXPECT_THAT(clearance.distance, IsLength(-2));
  EXPECT_THAT(glm::length(clearance.normal), IsQuantity("normal's length", "", 1));
}

TEST(ResolveContact, HoldsOnASlopeJustWhenCoulombSays) {
  for (const double slope : {0.45, 0.55}) {
    const Vec3 n = glm::normalize(Vec3{0.6 * slope, 1, 0.8 * slope});
    given("100 steps of 0.01 s from rest, on a slope of tan θ = {}, friction 0.5", slope);
    Particle p;
    for (int step = 0; step < 100; ++step) {
      p.velocity.y -= 0.1;
      p.position += 0.01 * p.velocity;
      p = resolve_contact(p, {n, glm::dot(p.position, n)}, {0, 0.5}, 0.01);
    }
    EXPECT_THAT(glm::length(p.position), IsLength(slope < 0.5 ? 0 : 0.505 * 0.5 * n.y));
  }
}

}  // namespace
}  // namespace plab::cloth
