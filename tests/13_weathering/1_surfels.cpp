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

}  // namespace
}  // namespace plab::weathering
