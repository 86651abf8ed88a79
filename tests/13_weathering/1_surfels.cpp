#include "yards.hpp"

namespace plab::weathering {
namespace {

std::string kept_of(const std::vector<Surfel>& surfels, double spacing) {
  std::vector<emitters::SurfacePoint> points;
  points.reserve(surfels.size());
  for (const Surfel& surfel : surfels) points.push_back(surfel.point);
  std::string text;
  for (const std::size_t i : thinned(points, spacing)) text += fmt::format("{} ", i);
  return "{ " + text + "}";
}

void expect_kept(const std::vector<Surfel>& surfels, const std::string& due, const char* cause) {
  const std::string got = kept_of(surfels, 0.5);
  EXPECT_THAT(got == due, IsTrue(due, got, cause));
}

TEST(Thinned, KeepsAPointUnlessAKeptOneIsNear) {
  given("a spacing of 0.5 m, and points at x = 0, 0.499 and 2, all facing up");
  expect_kept({surfel_at({0, 0, 0}), surfel_at({0.499, 0, 0}), surfel_at({2, 0, 0})}, "{ 0 2 }",
              "The first is kept, and strikes out all within the whole spacing.");
  given("the same, at x = 0, 0.3 and 0.501");
  expect_kept({surfel_at({0, 0, 0}), surfel_at({0.3, 0, 0}), surfel_at({0.501, 0, 0})}, "{ 0 2 }",
              "Only a point that is kept can strike out another, and only within the spacing.");
}

TEST(Thinned, KeepsBothSidesOfAThinPlate) {
  given("a spacing of 0.5 m, and three points 0.01 m apart that face up, down and up");
  expect_kept({surfel_at({0, 0, 0}), surfel_at({0, -0.01, 0}, {0, -1, 0}), surfel_at({0.01, 0, 0})},
              "{ 0 1 }", "A point strikes out only those whose normals agree with its own.");
  given("a spacing of 0.5 m, and two points 0.01 m apart that face up and along x");
  expect_kept({surfel_at({0, 0, 0}), surfel_at({0.01, 0, 0}, {1, 0, 0})}, "{ 0 1 }",
              "Normals at right angles do not agree: the dot product must be above 0.");
}

TEST(Thinned, CopesWithALargeCloud) {
  std::vector<emitters::SurfacePoint> points;
  points.reserve(200'000);
  for (int row = 0; row < 400; ++row) {
    for (int column = 0; column < 500; ++column)
      points.push_back(surfel_at({column == 499 ? 0.1 : column, 0, row}).point);
  }
  given(
      "a spacing of 0.5 m, and 400 rows of 500 points 1 m apart, each row's last beside its "
      "first;{}that is too many to try every pair: build one grid, and use find_near",
      next_line);
  EXPECT_THAT(thinned(points, 0.5).size(),
              IsCount("points kept", 400 * 499).because("Only the last of each row goes."));
}

TEST(Scatter, RoundsItsDartsUpAndNeedsSomeArea) {
  const Mesh mesh{{{0, 0, 0}, {2, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}};
  given("a spacing of 4 m, and a triangle of 1 m²");
  EXPECT_THAT(scatter(mesh, 4, generator()).size(),
              IsCount("surfels", 1).because("4A/spacing² is 0.25 darts. Round that up."));
  const Mesh sliver{{{0, 0, 0}, {20'000, 0, 0}, {0, 0.0001, 0}}, {{0, 1, 2}}};
  given("a spacing of 2.01 m, and a triangle of 1 m² that is 20 km long");
  EXPECT_THAT(scatter(sliver, 2.01, generator()).size(),
              IsCount("surfels", 1).because("4A/spacing² is 0.99 darts, so throw just one."));
  given("a mesh with no faces, so that running_areas() is empty");
  EXPECT_THAT(scatter({}, 1, generator()).size(), IsCount("surfels", 0));
}

TEST(Scatter, CoversLargeAndSmallFacesAlike) {
  given("a spacing of 0.05 m, and two far triangles of 1 m² and 9 m²");
  const Mesh mesh{{{0, 0, 0}, {2, 0, 0}, {0, 1, 0}, {0, 0, 5}, {0, 3, 5}, {0, 0, 11}},
                  {{0, 1, 2}, {3, 4, 5}}};
  const std::vector<Surfel> surfels = scatter(mesh, 0.05, generator());
  EXPECT_THAT(surfels.size(),
              IsBetween("number of surfels", "", 2020, 2300,
                        "Throw ⌈4A/spacing²⌉ darts, which is 16,000 here, and then thin them."));
  double on_small = 0;
  for (const Surfel& surfel : surfels) on_small += surfel.point.face == 0 ? 1 : 0;
  EXPECT_THAT(on_small, IsBetween("number on the small face", "", 190, 265,
                                  "Pick each dart's face by its area."));
  double least = 1;
  for (std::size_t i = 0; i < surfels.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      least = std::min(least, glm::distance(surfels[i].point.position, surfels[j].point.position));
  }
  EXPECT_THAT(
      least, IsAtLeast("a least gap", "m", 0.05,
                       "thinned() gives indices into the darts. Take those darts, and no others."));
}

TEST(NearestSurfel, IsTheNearestThatAgreesAndIsInReach) {
  const Skin skin = skin_with({surfel_at({0.5, 0, 0}), surfel_at({0.2, 0, 0}),
                               surfel_at({0.05, 0, 0}, {0, -1, 0}), surfel_at({0.4, 0, 0})},
                              1);
  const auto expect = [&](double x, double due, const char* cause) {
    given(
        "a reach of 1 m; surfels at x = 0.5, 0.2, 0.05 and 0.4, of which the third faces down;{}a "
        "hit at x = {}, facing up",
        next_line, x);
    const std::optional<std::size_t> got = nearest_surfel(skin, {x, 0, 0}, {0, 1, 0});
    EXPECT_THAT(got ? static_cast<double>(*got) : -1.0,
                IsQuantity("index (−1 for none)", "", due)
                    .mistake(2.0, "That one faces the other way. Its normal must agree.")
                    .because(cause));
  };
  expect(0, 1, "find_near gives them in any order. Take the nearest.");
  expect(1.499, 0, "It is just within the skin's reach.");
  expect(1.501, -1, "The nearest is just beyond the skin's reach.");
}

TEST(NearestSurfel, BreaksATieByIndex) {
  const std::vector<Surfel> surfels{surfel_at(Vec3{0}, {1, 0, 0}), surfel_at({0.75, 0, 0}),
                                    surfel_at({0.5, 0, 0}), surfel_at({0.5, 0, 0})};
  given(
      "a reach of 1 m, and a hit at the origin, facing up;{}surfel 0 is there and faces along x; "
      "1, 2 and 3 face up at x = 0.75, 0.5 and 0.5",
      next_line);
  Skin skin = skin_with(surfels, 1);
  for (int order = 0; order < 2; ++order) {
    const std::optional<std::size_t> got = nearest_surfel(skin, Vec3{0}, {0, 1, 0});
    EXPECT_THAT(got ? static_cast<double>(*got) : -1.0,
                IsQuantity("index (−1 for none)", "", 2)
                    .mistake(0.0, "Normals at right angles do not agree.")
                    .because("Of two that are equally near, take the lower index, whichever "
                             "find_near gives first."));
    std::reverse(skin.grid.entries.begin(), skin.grid.entries.end());
  }
}

}  // namespace
}  // namespace plab::weathering
