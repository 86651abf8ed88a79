#include "rendering.hpp"

namespace plab {
namespace {

/// Counts the channels of pixels that differ by more than 8 in 255.
int levels_that_differ(const Image& a, const Image& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.bytes.size(); ++i)
    count += std::abs(a.bytes[i] - b.bytes[i]) > 8 ? 1 : 0;
  return count;
}

TEST_P(Rendering, ASmallSphereShowsWhereItPokesOutOfALargeOne) {
  list.sphere({0, 2, 0}, 1, red);
  list.sphere({0, 2, 0.65}, 0.4, blue);
  // The small one's centre is nearer, so flat discs would show all of it.
  EXPECT_PRED1(is_blue, seen_at({0, 2, 1.05}));
  EXPECT_PRED1(is_red, seen_at({0.35, 2, 0.65}));
}

TEST_P(Rendering, ASphereHasItsTrueOutlineFromNearBy) {
  list.backdrop = Backdrop::space;
  list.sphere({0, 2, 3}, 1, red, 0.4);
  const float outline = camera.focal_length * std::tan(std::asin(1.0F / 3));
  const Image image = draw();
  EXPECT_PRED1(is_red, image.at(160 + outline - 2, 120));
  EXPECT_FALSE(is_red(image.at(160 + outline + 2, 120)));
}

TEST_P(Rendering, ASphereOfAFewPixelsIsAsTrueAsALargeOne) {
  // Such a sphere is drawn as a point, and an ellipsoid never is.
  list.mesh_batches = {{square_mesh(), {blue}, {{.position = middle, .scale = Point{4}}}}};
  const auto centre = [](int i) {
    return Point{0.15F * (i - 20), 0.3F + 0.085F * i, 0.003F * (i - 20)};
  };
  for (int i = 0; i < 40; ++i) list.sphere(centre(i), 0.065, red);
  list.sphere_shadows = false;
  const Image points = draw();
  EXPECT_PRED1(is_red, seen_at(centre(39)));
  list.spheres.clear();
  for (int i = 0; i < 40; ++i)
    list.ellipsoids.push_back({centre(i), Point{0.065F}, {1, 0, 0, 0}, red});
  // A point's rays are taken as parallel, which may tip one pixel of its outline.
  EXPECT_LE(levels_that_differ(points, draw()), 3 * 40);
}

TEST_P(Rendering, AnEllipsoidHasItsTrueOutlineAndDepth) {
  list.backdrop = Backdrop::space;
  // Its long x axis is turned to run from the bottom left to the top right.
  list.ellipsoids = {
      {middle, {1.5, 0.3, 0.6}, glm::angleAxis(0.25F * float{pi}, Point{0, 0, 1}), red}};
  EXPECT_PRED1(is_red, seen_at({1, 3, 0}));
  EXPECT_FALSE(is_red(seen_at({1.12, 3.12, 0})));
  EXPECT_PRED1(is_red, seen_at({-0.18, 2.18, 0}));
  EXPECT_FALSE(is_red(seen_at({-0.25, 2.25, 0})));
  list.sphere({0, 2, 0.47}, 0.1, blue);
  EXPECT_PRED1(is_red, seen_at(middle));
  list.spheres[0].centre.z = 0.53F;
  EXPECT_PRED1(is_blue, seen_at(middle));
}

TEST_P(Rendering, ARoundEllipsoidLooksLikeASphere) {
  look_down();
  list.sphere({0, 1, 0}, 0.7, red);
  const Image sphere = draw();
  list.spheres.clear();
  list.ellipsoids = {{{0, 1, 0}, Point{0.7F}, glm::angleAxis(1.0F, Point{0.6, 0, 0.8}), red}};
  EXPECT_LT(levels_that_differ(sphere, draw()), 30);
}

TEST_P(Rendering, AnOutlineHasPixelsBetweenInsideAndOutside) {
  list.backdrop = Backdrop::space;
  list.sphere(middle, 1, rgb(0xc0c0c0), 0.5);
  const Image image = draw();
  int rows_with_one = 0;
  for (int y = 90; y < 150; ++y) {
    int x = 160;
    while (image.at(x + 1, y).r > 50) ++x;
    rows_with_one += image.at(x, y).r < image.at(x - 2, y).r - 15 ? 1 : 0;
  }
  EXPECT_GT(rows_with_one, 15);
}

TEST_P(Rendering, AnArrowEndsAtItsTipWithAHeadWiderThanItsShaft) {
  list.backdrop = Backdrop::space;
  for (const Vec3& way : {Vec3{1, 0, 0}, Vec3{0, -1, 0}, Vec3{-0.6, 0.8, 0}}) {
    for (const double opacity : {1.0, 0.7}) {
      list.arrows.clear();
      list.arrow(middle, 2.0 * way, with_alpha(red, opacity), 0.08);
      const auto red_at = [&](double along, double aside) {
        return is_red(seen_at(Vec3{middle} + along * way + aside * Vec3{-way.y, way.x, 0}));
      };
      EXPECT_TRUE(red_at(0.5, 0) && red_at(1.88, 0) && red_at(1.5, 0.14));
      EXPECT_FALSE(red_at(-0.1, 0) || red_at(2.06, 0) || red_at(1.3, 0.14));
    }
  }
}

TEST_P(Rendering, ADiscDarkensTheFloorEvenlyFromNearAndFar) {
  for (const double distance : {1.0, 8.0, 200.0}) {
    camera = Camera{{{0, 0, 0}, distance, 20, 25}, size};
    list.discs.clear();
    const Image bare = draw();
    list.disc({0, 0.002, 0}, distance / 4, {0, 0, 0, 0.5});
    const Image shaded = draw();
    for (int i = -10; i <= 10; ++i) {
      EXPECT_GT(bare.at(160 + i, 120 + i).g, 100);
      EXPECT_NEAR(shaded.at(160 + i, 120 + i).g, bare.at(160 + i, 120 + i).g / 2.0, 2) << distance;
    }
  }
}

TEST_P(Rendering, TheFloorHidesWhatIsUnderIt) {
  look_down();
  list.sphere({0, -0.6, 0}, 0.5, red);
  EXPECT_FALSE(is_red(seen_at({0, -0.6, 0})));
}

TEST_P(Rendering, ALineHasItsWidthEvenIfItPassesBehindTheCamera) {
  list.line({0, 1.5, -20}, {0, 1.5, 50}, red, 18);
  const Image image = draw();
  int width = 0;
  for (int x = 0; x < size.x; ++x) width += is_red(image.at(x, 200)) ? 1 : 0;
  EXPECT_EQ(width, 18 * size.y / 720);
}

TEST_P(Rendering, TheTargetIsAtTheCentreOfTheRoom) {
  camera = Camera{{{0, 2, 0}, 6, 30, 20}, size, {{140, 0}, {320, 160}}};
  list.sphere({0, 2, 0}, 0.1, red);
  EXPECT_PRED1(is_red, draw().at(230, 80));
}

TEST_P(Rendering, EachBatchTakesOneCallAndAllThatIsTransparentShareOne) {
  list.sprite_batches = {{.blend = Blend::cutout}, {}, {.blend = Blend::additive}};
  list.streak_batches = {{.blend = Blend::cutout}, {}};
  list.mesh_batches = {{square_mesh()}};
  for (int i = 0; i < 1000; ++i) {
    const Point at{0, 2, -0.01F * i};
    list.sphere(at, 0.01, with_alpha(red, i % 2 == 0 ? 1 : 0.5));
    list.ellipsoids.push_back({at, Point{0.01F}});
    list.arrow(at, {0.1, 0, 0}, red);
    list.line(at, middle, red);
    for (SpriteBatch& batch : list.sprite_batches) batch.sprites.push_back({at, {0.01, 0.01}});
    for (StreakBatch& batch : list.streak_batches) batch.streaks.push_back({at, at, 0.01F, 0.01F});
    list.mesh_batches[0].copies.push_back({.position = at, .scale = Point{0.01F}});
  }
  draw();
  // Spheres, ellipsoids, arrows, two batches of cut-outs, the meshes, and the transparent.
  EXPECT_EQ(renderer.last().draw_calls, 7);
}

TEST_P(Rendering, NumbersThatAreNotFiniteHarmNothingElse) {
  list.bloom = 0.5F;
  list.sphere(middle, 0.5, red);
  const Vec3 clean = seen_at(middle);
  const Point lost{NAN, 0, INFINITY};
  list.sphere(lost, 1, with_alpha(blue, 0.5));
  list.line(lost, lost, blue);
  list.arrow(lost, {1, 0, 0}, blue);
  list.sprite_batches = {{.sprites = {{lost}, {{2, 2, 0}, {0.3, 0.3}, {NAN, 0, 0, 1}}}}};
  EXPECT_LT(glm::distance(seen_at(middle), clean), 2);
}

INSTANTIATE_TEST_SUITE_P(Each, Rendering, testing::Values(Quality::fast, Quality::fine));

}  // namespace
}  // namespace plab
