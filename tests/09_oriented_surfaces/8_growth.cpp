#include "bearings.hpp"

namespace plab::oriented_surfaces {
namespace {

TEST(WidestGap, LiesBetweenBearingsThatFollowEachOther) {
  expect_gap({}, {100, -170, 170, -60}, -60, 160,
             "A bearing is atan2(y, x). Sort the bearings, and start a gap at its lower end.");
}

TEST(WidestGap, MayGoRoundTheBack) {
  const char* advice = "There is one more gap, from the last bearing round to the first.";
  expect_gap({}, {-40, 70, 10}, 70, 250, advice);
  expect_gap({}, {30}, 30, 360, advice);
  expect_gap({}, {}, 0, 360, "With no neighbours, return Gap{}.");
}

TEST(WidestGap, IsInTheSurfelsOwnAxes) {
  for (int n = 0; n < trials; ++n) {
    expect_gap(any_surfel(5), {100, -170, 170, -60}, -60, 160,
               "Take each neighbour's offset into the surfel's own axes, with the conjugate of its "
               "orientation.");
  }
}

TEST(Buds, MakeTrianglesWithAPair) {
  const std::vector<Surfel> pair{{{0, 0, 0}}, {{2, 0, 0}}};
  given(
      "surfels at (0, 0, 0) and (2, 0, 0) m that face along z; spacing 2 m, sight 3 m, least gap "
      "1.8");
  const std::vector<Surfel> found = buds(pair, {2, 3, 1.8});
  ASSERT_THAT(found.size(), IsCount("buds", 2).because("Each has a gap, and so makes one bud."));
  for (const Vec3& place : {Vec3{1, std::sqrt(3), 0}, Vec3{1, -std::sqrt(3), 0}}) {
    EXPECT_THAT(nearest_to(place, found).position,
                IsPosition(place).because(
                    "A bud is at most 60° into its gap, at the spacing. Each of the two "
                    "sees the other, and not itself."));
  }
}

TEST(Buds, DoNotCountTheirParentAsANeighbour) {
  given(
      "surfels at (0, 0, 0) and (0, 2, 0) m that face along z; spacing 2 m, sight 3 m, least gap "
      "1.8");
  const std::vector<Surfel> found =
      buds(std::vector<Surfel>{{{0, 0, 0}}, {{0, 2, 0}}}, {2, 3, 1.8});
  ASSERT_THAT(found.size(), IsCount("buds", 2).because("Each has a gap, and so makes one bud."));
  for (const Vec3& place : {Vec3{std::sqrt(3), 1, 0}, Vec3{-std::sqrt(3), 1, 0}}) {
    EXPECT_THAT(nearest_to(place, found).position,
                IsPosition(place).because(
                    "A search finds the surfel itself, at the bearing 0. Leave it out."));
  }
}

TEST(Buds, GrowOnlyFromTheRimAndInItsPlane) {
  const std::vector<Surfel> sheet = anywhere(patch(5));
  given(
      "a tilted sheet of 5 rows of 5 surfels, 1 m apart in triangles; spacing 1 m, sight 1.4 m, "
      "least gap 1.8");
  const std::vector<Surfel> found = buds(sheet, {});
  ASSERT_THAT(found.size(),
              IsCount("buds", 16).because("Only a gap that is wider than the least gives a bud."));
  for (const Surfel& bud : found) {
    EXPECT_THAT(
        glm::dot(bud.position - sheet[0].position, normal_of(sheet[0])),
        IsQuantity("bud's height above the sheet", "m", 0)
            .because("A bearing is in the parent's own axes. Turn the step to the world's."));
    EXPECT_THAT(normal_of(bud),
                IsNormal(normal_of(sheet[0])).because("A bud is a copy of its parent."));
    EXPECT_THAT(
        glm::distance(bud.position, nearest_to(bud.position, sheet).position),
        IsQuantity("bud's distance from the sheet", "m", 1).because("It goes into the gap."));
  }
}

}  // namespace
}  // namespace plab::oriented_surfaces
