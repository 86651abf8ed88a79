#include "groups.hpp"

namespace plab::characters {
namespace {

TEST(FarthestPoint, IsWhereTheSurfaceFacesThatWay) {
  Particle p{.position = {10, 0, 0}, .radii = {4, 3, 1}};
  const Vec3 n = glm::normalize(Vec3{1, 1, 0});
  given("radii (4, 3, 1) m, at (10, 0, 0) m and not turned; n = {}", n);
  EXPECT_THAT(
      farthest_point(p, n),
      IsPosition({13.2, 1.8, 0})
          .otherwise("E holds the squares of the radii. The point is not straight along n."));
  p.orientation = third_turn;
  given("the same, turned so that its own x lies along y; n = (0, 1, 0)");
  EXPECT_THAT(farthest_point(p, {0, 1, 0}),
              IsPosition({10, 4, 0}).otherwise("The transpose goes on the right of E."));
}

TEST(PlaneContact, IsAtTheDeepestPoint) {
  const Particle p{.position = {5, 3, 0}, .radii = {4, 2, 1}};
  given("radii (4, 2, 1) m, at (5, 3, 0) m, on a floor at y = 1.5 m");
  const std::optional<Contact> contact = plane_contact(p, {0, 1.5, 7}, {0, 1, 0});
  EXPECT_THAT(contact.has_value(),
              IsTrue("a contact", "none", "The deepest point is the farthest against the normal."));
  EXPECT_THAT(contact->point, IsPosition({5, 1, 0}));
  EXPECT_THAT(contact->normal, IsQuantity("normal", "", Vec3{0, 1, 0}));
  EXPECT_THAT(contact->depth, IsQuantity("depth", "m", 0.5));
  given("the same, over a floor at y = 0");
  EXPECT_THAT(!plane_contact(p, Vec3{0}, {0, 1, 0}),
              IsTrue("no contact", "one", "The depth must be above 0."));
  given("radii (4, 2, 1) m, at (5, 3, 0) m, on a floor at y = 1 m");
  EXPECT_THAT(!plane_contact(p, {0, 1, 0}, {0, 1, 0}),
              IsTrue("no contact", "one", "It only touches. A depth of 0 is no contact."));
  given("radii (4, 3, 1) m, at the origin, turned by 45° about z, on a floor at y = 0");
  const auto tilted =
      plane_contact({.orientation = about_z(pi / 4), .radii = {4, 3, 1}}, Vec3{0}, {0, 1, 0});
  EXPECT_THAT(
      tilted.value_or(Contact{Vec3{0}}).point,
      IsPosition(Vec3{-1.4, -5, 0} / std::sqrt(2))
          .otherwise(
              "The deepest point is not straight under the centre. That is what topples it."));
}

TEST(PairContact, SeesThatEllipsoidsAreFlat) {
  const Particle b{.radii = {2, 1, 1}};
  Particle a = b;
  a.position = {2, 1, 0};
  given("two ellipsoids of radii (2, 1, 1) m, a at (2, 1, 0) m and b at the origin");
  const std::optional<Contact> contact = pair_contact(a, b);
  EXPECT_THAT(
      contact.has_value(),
      IsTrue("a contact", "none", "They overlap. Take b's point along n, and a's along −n."));
  EXPECT_THAT(contact->normal, IsQuantity("normal", "", glm::normalize(Vec3{1, 2, 0}))
                                   .mistake(glm::normalize(Vec3{2, 1, 0}),
                                            "The line of centres is the normal only for balls."));
  EXPECT_THAT(contact->depth, IsQuantity("depth", "m", (std::sqrt(32) - 4) / std::sqrt(5)));
  EXPECT_THAT(
      contact->point,
      IsPosition({1, 0.5, 0}).otherwise("The point is midway between the two farthest points."));
  a.position = {0, 2.5, 0};
  given("the same, with a at (0, 2.5, 0) m");
  EXPECT_THAT(!pair_contact(a, b), IsTrue("no contact", "one", "Only their envelopes overlap."));
  a.radii = Vec3{2};
  given("a ball a of radius 2 m at (0, 2.5, 0) m, and b of radii (2, 1, 1) m at the origin");
  EXPECT_THAT(pair_contact(a, b).value_or(Contact{Vec3{0}}).point,
              IsPosition({0, 0.75, 0})
                  .mistake(Vec3{0, 1.25, 0},
                           "That is midway between the centres. Take the two farthest points."));
}

TEST(Kicked, ChangesThePoseAsWellAsTheVelocities) {
  const Particle p{.position = {0, 0, 3}, .mass = 5};
  given(
      "a ball of 5 kg with I = 2 kg·m², at (0, 0, 3) m; the point (1, 0, 3) m, direction (0, 1, "
      "0)");
  EXPECT_THAT(
      mobility(p, {1, 0, 3}, {0, 1, 0}),
      IsQuantity("mobility", "1/kg", 0.7).mistake(0.2, "A push off the centre turns it too."));
  given("the same ball and point; j = (0, 10, 0) N·s, h = 0.1 s");
  const Particle got = kicked(p, {1, 0, 3}, {0, 10, 0}, 0.1);
  EXPECT_THAT(got.velocity, IsVelocity({0, 2, 0}));
  EXPECT_THAT(got.spin,
              IsSpin({0, 0, 5}).otherwise("r runs from the centre, as it was before the kick."));
  EXPECT_THAT(got.position, IsPosition({0, 0.2, 3}).otherwise("It also moves by h·Δv."));
  EXPECT_THAT(matrix_of(got.orientation),
              IsRotation(about_z(0.5)).because("It also turns by Δω, for h."));
  given(
      "a ball of 5 kg with I = 2 kg·m², at (0, 0, 3) m, v = (3, 0, 0) m/s, ω = (4, 0, 0) rad/s;{}j "
      "= (0, 10, 0) N·s at (1, 0, 3) m, h = 0.1 s",
      next_line);
  Particle moving = p, due = got;
  moving.velocity.x = due.velocity.x = 3;
  moving.spin.x = due.spin.x = 4;
  expect_same(kicked(moving, {1, 0, 3}, {0, 10, 0}, 0.1), due,
              "It has made its step already. Move and turn it by Δv and Δω alone, and add those to "
              "its own.");
}

TEST(Collide, SlidesOrRollsByCoulombsLaw) {
  const auto landed = [](double speed, double friction) {
    Particle a{.mass = 5, .velocity = {speed, -1, 0}}, floor{.driven = true};
    given(
        "a ball of 5 kg and radius 1 m, at ({}, -1, 0) m/s, 0.1 m deep in a driven floor;{}μ = {}, "
        "h = 0.1 s",
        speed, next_line, friction);
    collide(a, floor, {{0, -1, 0}, {0, 1, 0}, 0.1}, friction, 0.1);
    expect_same(floor, {.driven = true}, "A driven particle does not change.");
    return a.velocity;
  };
  EXPECT_THAT(landed(0, 0.5),
              IsVelocity({0, 0, 0}).otherwise(
                  "A driven particle's mobility is 0. With no sliding, there is no direction t."));
  EXPECT_THAT(
      landed(7, 0.5),
      IsVelocity({6.5, 0, 0}).otherwise("Friction opposes the sliding, with at most μ·jₙ."));
  EXPECT_THAT(landed(7, 9),
              IsVelocity({5, 0, 0}).otherwise(
                  "Friction stops the point and no more, so the ball rolls at 5/7 of its speed."));
}

TEST(Collide, SharesOneImpulseAndFeelsSpin) {
  Particle a{.position = {0, 1, 0}, .mass = 5, .spin = {0, 0, 7}},
      b{.position = {0, -1, 0}, .mass = 5};
  given(
      "two balls of 5 kg and radius 1 m, a on top of b, 0.2 m deep. Only a spins,{}at (0, 0, 7) "
      "rad/s; μ = 9, h = 0.1 s",
      next_line);
  collide(a, b, {Vec3{0}, {0, 1, 0}, 0.2}, 9, 0.1);
  EXPECT_THAT(a.velocity,
              IsVelocity({-1, 1, 0})
                  .otherwise("The point's velocity is v + ω × r, and W sums both mobilities."));
  EXPECT_THAT(b.velocity, IsVelocity({1, -1, 0}).otherwise("b takes the opposite impulse."));
}

}  // namespace
}  // namespace plab::characters
