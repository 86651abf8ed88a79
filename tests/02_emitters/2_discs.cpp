#include "measures.hpp"

namespace plab::emitters {
namespace {

TEST(PolarVelocity, FollowsTheFormula) {
  given("mean (10, 20) m/s, spread (4, 2) m/s, ρ₁ = 0.5, ρ₂ = 1/6");
  const Vec2 v = polar_velocity({10, 20}, {4, 2}, 0.5, 1.0 / 6);
  EXPECT_THAT(v.x, IsQuantity("velocity along x", "m/s", 11)
                       .mistake(1, "Add the mean.")
                       .mistake(10 + 2 * std::cos(1.0 / 6), "ρ₂ is in turns. The angle is 2π·ρ₂.")
                       .mistake(10 + std::sqrt(3), "The cosine goes with x, and the sine with y.")
                       .mistake(10 + std::sqrt(2), "No root here: this is the plain formula."));
  EXPECT_THAT(v.y, IsQuantity("velocity along y", "m/s", 20 + std::sqrt(0.75))
                       .mistake(20 + std::sqrt(3), "y has a spread of its own."));
  given("mean (-1.5, 0.7) m/s, spread (2.5, 0.6) m/s, ρ₁ = 0.8, ρ₂ = 7/12");
  const Vec2 back = polar_velocity({-1.5, 0.7}, {2.5, 0.6}, 0.8, 7.0 / 12);
  EXPECT_THAT(back.x, IsQuantity("velocity along x", "m/s", -1.5 - std::sqrt(3)));
  EXPECT_THAT(back.y, IsQuantity("velocity along y", "m/s", 0.46));
}

TEST(InEllipse, DoesNotCrowdTheCentre) {
  given("centre (0, 0), radii (2, 2)");
  const auto points = many([] { return in_ellipse({0, 0}, {2, 2}, generator()); });
  EXPECT_THAT(
      each(points, [](Vec2 point) { return glm::length(point); }),
      HasDistribution("a distance from the centre", "", power_cdf(2, 2))
          .between(0, 2, "Some points are outside the disc. Do they fill a square?")
          .landmark(1)
          .crowding("Your points crowd the centre.", "Your points crowd the rim.")
          .mistake(power_cdf(2, 1),
                   "Half of the radius holds a quarter of the area, so r must be √ρ₁, and not ρ₁.")
          .mistake(power_cdf(2, 0.5), "You square ρ₁. It needs the opposite: a square root.")
          .mistake(power_cdf(std::sqrt(2), 2), "Take the root of ρ₁ alone, and not of the radius.")
          .otherwise("The share within r must be the share of the area, (r / radius)²."));
}

TEST(InEllipse, FavoursNoSide) {
  given("centre (5, -3), radii (4, 1). The test shrinks that ellipse to the unit disc");
  const auto points = many([] {
    return (in_ellipse({5, -3}, {4, 1}, generator()) - Vec2{5, -3}) / Vec2{4, 1};
  });
  const Samples distances = each(points, [](Vec2 point) { return glm::length(point); });
  EXPECT_THAT(distances,
              HasDistribution("a distance from the centre", "", power_cdf(1, 2))
                  .between(0, 1, "Stretch x and y each by its radius. Then add the centre."));
  const Samples angles = each(points, bearing);
  EXPECT_THAT(angles, IsEvenlyRound());
  EXPECT_THAT(angles, IsIndependentOf(distances, "distance", "angle",
                                      "Your points lie on a spiral. The distance and the angle "
                                      "each need a draw of their own."));
  const Vec2 middle{-1.25, 0.4};
  const Vec2 widths{0.7, 2.6};
  given("centre (-1.25, 0.4), radii (0.7, 2.6). The test shrinks that ellipse to the unit disc");
  EXPECT_THAT(many([&] {
                return glm::length((in_ellipse(middle, widths, generator()) - middle) / widths);
              }),
              HasDistribution("a distance from the centre", "", power_cdf(1, 2)));
  expect_repeatable([&](Random& random) { return in_ellipse(middle, widths, random); });
  const std::string flat = "Along an axis whose radius is 0, every point is level with the centre.";
  given("centre (-1.25, 0.4), radii (0, 2.6)");
  EXPECT_THAT(in_ellipse(middle, {0, 2.6}, generator()).x,
              IsQuantity("x", "", -1.25).because(flat));
  given("centre (-1.25, 0.4), radii (0.7, 0)");
  EXPECT_THAT(in_ellipse(middle, {0.7, 0}, generator()).y, IsQuantity("y", "", 0.4).because(flat));
}

TEST(InRing, IsEvenOverItsArea) {
  given("inner radius 1, outer radius 3");
  const auto points = many([] { return in_ring(1, 3, generator()); });
  const Samples distances = each(points, [](Vec2 point) { return glm::length(point); });
  EXPECT_THAT(
      distances,
      HasDistribution("a distance from the centre", "", [](double r) { return (r * r - 1) / 8; })
          .between(1, 3,
                   "Some points are outside the ring. A length is glm::length(p): p.length() "
                   "counts components.")
          .landmark(2)
          .crowding("Your points crowd the inner edge.", "Your points crowd the outer edge.")
          .mistake(uniform_cdf(1, 3), "The outer half has more area. It is r² that is uniform.")
          .mistake([](double r) { return (r - 1) * (r - 1) / 4; },
                   "That is a disc's √ρ pushed outwards. Draw r² from inner² to outer²."));
  const Samples angles = each(points, bearing);
  EXPECT_THAT(angles, IsEvenlyRound());
  EXPECT_THAT(angles, IsIndependentOf(distances, "distance", "angle", "Give each its own draw."));
  for (const double hole : {0.35, 0.0}) {
    given("inner radius {}, outer radius 0.8", hole);
    const auto share = [=](double r) { return (r * r - hole * hole) / (0.64 - hole * hole); };
    EXPECT_THAT(many([&] { return glm::length(in_ring(hole, 0.8, generator())); }),
                HasDistribution("a distance from the centre", "", share)
                    .between(hole, 0.8, "Every point must lie between the two circles."));
    expect_repeatable([&](Random& random) { return in_ring(hole, 0.8, random); });
  }
}

}  // namespace
}  // namespace plab::emitters
