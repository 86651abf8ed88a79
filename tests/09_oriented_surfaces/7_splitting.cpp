#include "samples.hpp"

namespace plab::oriented_surfaces {
namespace {

std::vector<Surfel> along_x(const std::vector<double>& places) {
  std::vector<Surfel> surfels;
  surfels.reserve(places.size());
  for (const double x : places) surfels.push_back({{x, 0, 0}});
  return surfels;
}

TEST(Between, RisesOntoTheArc) {
  const Surfel i{{-3, 0, 4}, facing({-0.6, 0, 0.8}), {2, 0, 0}, {0, 4, 0}};
  const Surfel j{{3, 0, 4}, facing({0.6, 0, 0.8}), {0, 6, 0}, {0, 0, 2}};
  given("{}", describe(i, j));
  const Surfel middle = between(i, j);
  EXPECT_THAT(
      middle.position,
      IsPosition({0, 0, 4.9})
          .mistake(Vec3{0, 0, 4}, "That is on the chord. Add the bulge, or a ball shrinks.")
          .mistake(Vec3{0, 0, 3.1}, "The bulge has the wrong sign: both brackets are j − i.")
          .otherwise("Is your n of length 1?"));
  EXPECT_THAT(normal_of(middle), IsNormal(z_axis).otherwise("facing(n) makes the orientation."));
  EXPECT_THAT(middle.velocity, IsVelocity({1, 3, 0}).otherwise("It is the mean of theirs."));
  EXPECT_THAT(middle.spin, IsSpin({0, 2, 1}).otherwise("It is the mean of theirs."));
}

TEST(Splits, TakeEachStretchedPairOnce) {
  given("surfels at x = 0, 1, 3 and 7 m that face along z; from 1.5 to 2.5 m");
  const std::vector<Surfel> found = splits(along_x({0, 1, 3, 7}), 1.5, 2.5);
  ASSERT_THAT(found.size(),
              IsCount("candidates", 1)
                  .because("Take each pair once, if it is neither too short nor too long."));
  EXPECT_THAT(found[0].position, IsPosition({2, 0, 0}));
}

TEST(Splits, LeaveTwoSidesOfAThinPartAlone) {
  std::vector<Surfel> surfels = along_x({0, 2, 4});
  surfels[2].orientation = facing({0.8, 0, -0.6});
  given(
      "surfels at x = 0, 2 and 4 m; two face along z, and the last along (0.8, 0, −0.6);{}from 1.5 "
      "to 2.5 m",
      next_line);
  const std::vector<Surfel> found = splits(surfels, 1.5, 2.5);
  ASSERT_THAT(found.size(),
              IsCount("candidates", 1)
                  .because("A pair splits only if its normals are less than 90° apart."));
  EXPECT_THAT(found[0].position, IsPosition({1, 0, 0}));
  for (const double degrees : {80.0, 100.0}) {
    const double s = std::sin(degrees * pi / 360), c = std::cos(degrees * pi / 360);
    const std::vector<Surfel> pair{{{-1, 0, 0}, facing({-s, 0, c})},
                                   {{1, 0, 0}, facing({s, 0, c})}};
    given("two surfels at x = ∓1 m, whose normals lean {}° apart; from 1.5 to 2.5 m", degrees);
    const std::vector<Surfel> bent = splits(pair, 1.5, 2.5);
    ASSERT_THAT(bent.size(),
                IsCount("candidates", degrees < 90 ? 1 : 0)
                    .because("The limit is 90°, where the normals' dot product is 0."));
    for (const Surfel& middle : bent) {
      EXPECT_THAT(middle.position,
                  IsPosition({0, 0, s / 2})
                      .because("Make each candidate with between(), so that it lies on the arc."));
    }
  }
}

TEST(Admitted, KeepClearOfTheOldAndOfEachOther) {
  given("a surfel at x = 0; candidates at x = 0.5, 1.2, 1.8 and 2.4 m; a clearance of 1 m");
  const std::vector<Surfel> found = admitted(along_x({0}), along_x({0.5, 1.2, 1.8, 2.4}), 1);
  ASSERT_THAT(found.size(),
              IsCount("newcomers", 2)
                  .mistake(3, "A candidate must also keep clear of those admitted before it.")
                  .because("Return just the newcomers. One that was refused is in nobody's way."));
  EXPECT_THAT(
      found[0].position,
      IsPosition({1.2, 0, 0}).because("Go in order, and refuse any that is near an old surfel."));
  EXPECT_THAT(found[1].position, IsPosition({2.4, 0, 0}).because("Keep their order."));
  given(
      "the same, 100 times as large.{}A grid's cells must grow with the clearance, or a search "
      "takes too long",
      next_line);
  EXPECT_THAT(
      admitted(along_x({0}), along_x({50, 120, 180, 240}), 100).size(),
      IsCount("newcomers", 2)
          .because("Compare a distance with the clearance, or its square with the clearance's."));
}

}  // namespace
}  // namespace plab::oriented_surfaces
