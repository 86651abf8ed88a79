#include "yards.hpp"

namespace plab::weathering {
namespace {

TEST(FromPoint, FillsItsConeEvenly) {
  const Vec3 position = any_vector(5);
  const Cone cone{any_direction(), any_number(0.5, 1.2)};
  given("a point at {}, and a cone of half-angle {} round {}", position, cone.half_angle,
        cone.axis);
  const auto rays = many([&] { return from_point(position, cone, generator()); });
  EXPECT_THAT(rays[0].origin, IsPosition(position));
  EXPECT_THAT(cosines(rays, cone.axis), IsSpreadOverCone(cone.half_angle));
}

TEST(FromArea, StartsAllOverItAndLeavesByTheCosine) {
  given("the corner (1, 5, 2), with u = (4, 0, 0) and v = (0, 0, 3), so that it faces down");
  const auto rays = many([] { return from_area({1, 5, 2}, {4, 0, 0}, {0, 0, 3}, generator()); });
  const Samples x = each(rays, [](const Ray& ray) { return ray.origin.x; });
  const Samples z = each(rays, [](const Ray& ray) { return ray.origin.z; });
  EXPECT_THAT(x, HasDistribution("an x", "m", uniform_cdf(1, 5))
                     .between(1, 5, "α goes from 0 to 1, and is counted from the corner."));
  EXPECT_THAT(z, HasDistribution("a z", "m", uniform_cdf(2, 5)));
  EXPECT_THAT(x, IsIndependentOf(z, "z", "x", "Draw α and β separately."));
  EXPECT_THAT(cosines(rays, {0, -1, 0}), IsSpreadByCosine());
}

TEST(FromSky, ComesFromTheWholeCone) {
  given("a ball of radius 2 m round (0, 0, 0), under the whole upper sky");
  const auto rays = many([] { return from_sky(Vec3{0}, 2, {}, generator()); });
  EXPECT_THAT(cosines(rays, {0, -1, 0}),
              IsSpreadOverCone(pi / 2).mistake(
                  power_cdf(1, 2),
                  "That is a cosine law. The tilt of the disc brings the cosine in by itself."));
}

TEST(FromSky, StartsOnADiscThatFacesTheBall) {
  const Vec3 centre{1, 2, 3};
  given("a ball of radius 2 m round (1, 2, 3), under the whole upper sky");
  const auto rays = many([&] { return from_sky(centre, 2, {}, generator()); });
  for (std::size_t i = 0; i < 100; ++i) {
    EXPECT_THAT(glm::dot(centre - rays[i].origin, rays[i].direction),
                IsQuantity("distance to the centre, along the ray", "m", 2)
                    .mistake(-2.0, "That starts beyond the ball. Go back along the direction.")
                    .because("The disc is at right angles to each ray's own direction, one radius "
                             "before the centre."));
  }
  const auto off_centre = [&](const Ray& ray) {
    return glm::length(glm::cross(centre - ray.origin, ray.direction));
  };
  EXPECT_THAT(
      each(rays, off_centre),
      HasDistribution("a distance from the disc's middle", "m", power_cdf(2, 2))
          .mistake(uniform_cdf(0, 2),
                   "They crowd the middle. Spread them by area, as lab 02's in_ring does."));
}

}  // namespace
}  // namespace plab::weathering
