#include "specimens.hpp"

namespace plab::implicit_surfaces {
namespace {

TEST(BlobField, FallsFromItsWeightAtTheCentre) {
  const Blob blob{{1, -2, 3}, 2.5, 3};
  given("{}, and x = (1.5, -1, 2) m, which is 1.5 m from its centre", told(blob));
  EXPECT_THAT(blob_field(blob, {1.5, -1, 2}),
              IsField(0.786432)
                  .mistake(0.262144, "Multiply by the weight.")
                  .mistake(1.2288, "The power is 3, and not 2.")
                  .mistake(0.192, "Square the distance, and the reach too.")
                  .mistake(0.003, "Divide by the square of the reach."));
  given("{}, and x at its centre", told(blob));
  EXPECT_THAT(blob_field(blob, blob.centre), IsField(3));
  const Blob small{{0.3, -1.1, 0.6}, 0.35, 0.45};
  given("{}, and x = (0.36, -1.19, 0.78) m, which is 0.21 m from its centre", told(small));
  EXPECT_THAT(blob_field(small, {0.36, -1.19, 0.78}), IsField(0.1179648));
}

TEST(BlobField, EndsAtItsReach) {
  for (int i = 0; i < trials; ++i) {
    const Blob blob = any_blob();
    const Vec3 way = blob.reach * any_direction();
    given("{}, and x = {} m, at 0.99 of its reach", told(blob), blob.centre + 0.99 * way);
    EXPECT_THAT(blob_field(blob, blob.centre + 0.99 * way), IsField(7.880599e-6 * blob.weight));
    for (const double share : {1.01, 3.0}) {
      given("{}, and x = {} m, at {} of its reach", told(blob), blob.centre + share * way, share);
      EXPECT_THAT(blob_field(blob, blob.centre + share * way),
                  IsField(0).because("Beyond the reach the formula turns negative. Give 0 there."));
    }
  }
}

TEST(TotalField, IsTheSumLessOneThreshold) {
  const std::vector<Blob> blobs{{{1, -2, 3}, 2.5, 3}, {{9, 9, 9}, 2, 1}, {{1.5, -1, 2}, 0.5, 0.7}};
  given("T = 0.4, x = (1.5, -1, 2) m, and{}", told(blobs));
  EXPECT_THAT(total_field(blobs, 0.4, {1.5, -1, 2}),
              IsField(1.086432)
                  .mistake(1.486432, "Take the threshold off the sum.")
                  .mistake(0.286432, "Take the threshold off once, and not for each blob.")
                  .mistake(0.386432, "Add up all of the blobs."));
  given("T = 0.4, and no blobs");
  EXPECT_THAT(total_field({}, 0.4, {1, 2, 3}), IsField(-0.4).otherwise("Empty space is outside."));
}

TEST(LoneRadius, IsWhereTheFieldMeetsTheThreshold) {
  const Blob blob{{1, -2, 3}, 2.5, 3};
  given("{}, and T = 0.786432", told(blob));
  EXPECT_THAT(lone_radius(blob, 0.786432),
              IsLength(1.5)
                  .mistake(0, "In C++ 1 / 3 is 0. Use std::cbrt, or write 1.0 / 3.")
                  .mistake(0.9, "That is R·(r/R)². Take the square root.")
                  .mistake(0.6, "Multiply by the reach.")
                  .otherwise("Solve w·(1 − r²/R²)³ = T for r. Does the weight come into yours?"));
  given("{}, and T = 2.99101 = 3 × 0.999³", told(blob));
  EXPECT_THAT(lone_radius(blob, 3 * 0.999 * 0.999 * 0.999), IsLength(2.5 * std::sqrt(0.001)));
  for (const double threshold : {3.0, 3.01, 50.0}) {
    given("{}, and T = {}", told(blob), threshold);
    EXPECT_THAT(lone_radius(blob, threshold),
                IsLength(0).because("Its field never passes the threshold, so it has no surface."));
  }
  const Blob small{{0.3, -1.1, 0.6}, 0.35, 0.45};
  given("{}, and T = 0.1179648", told(small));
  EXPECT_THAT(lone_radius(small, 0.1179648), IsLength(0.21));
}

TEST(JoiningDistance, PutsTheSurfaceHalfWayBetweenTwoBlobs) {
  const Blob blob{{1, -2, 3}, 2.5, 3};
  given("{}, and T = 1.572864", told(blob));
  EXPECT_THAT(joining_distance(blob, 1.572864),
              IsLength(3)
                  .mistake(0, "In C++ 1 / 3 is 0. Use std::cbrt, or write 1.0 / 3.")
                  .mistake(1.5, "That is from a centre to the middle. Give the whole distance.")
                  .mistake(2 * lone_radius(blob, 1.572864),
                           "Spheres would touch there. Blobs join sooner, since both fields add."));
  const Blob small{{0.3, -1.1, 0.6}, 0.35, 0.45};
  given("{}, and T = 0.2359296", told(small));
  EXPECT_THAT(joining_distance(small, 0.2359296), IsLength(0.42));
}

}  // namespace
}  // namespace plab::implicit_surfaces
