#include "render/renderer.hpp"

#include <gtest/gtest.h>

#include "viewer/window.hpp"

namespace plab {

/// ctest names each test after this.
inline void PrintTo(Quality quality, std::ostream* out) {
  *out << (quality == Quality::fast ? "Fast" : "Fine");
}

namespace {

class Rendering : public testing::TestWithParam<Quality> {
 protected:
  Image draw() {
    renderer_.draw(list, camera, canvas_.target());
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    return canvas_.read();
  }
  /// Draws the list, and gives the colour at which a point appears.
  Vec3 seen_at(const Point& point) {
    const glm::vec2 pixel = camera.project(point).value();
    return draw().at(pixel.x, pixel.y);
  }
  void look_down() { camera = Camera{{{0, 0, 0}, 6, 0, 50}, size}; }

  const Size size{320, 240};
  const Color red = rgb(0xff0000);
  const Color blue = rgb(0x0000ff);
  DrawList list;
  Camera camera{{{0, 2, 0}, 6, 0, 0}, size};

 private:
  std::unique_ptr<Context> context_ = open_headless_context();
  Canvas canvas_{size};
  Renderer renderer_{GetParam()};
};

bool is_red(Vec3 color) {
  return color.r > color.b + 40;
}
bool is_blue(Vec3 color) {
  return color.b > color.r + 40;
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

TEST_P(Rendering, GlassIsBlendedFromFarToNearInAnyOrder) {
  const Vec3 behind = seen_at({0, 2, 0});
  const Sphere near{{0, 2, 1}, 0.8F, with_alpha(red, 0.5)};
  const Sphere far{{0, 2, -1}, 0.8F, with_alpha(blue, 0.5)};
  list.spheres = {far};
  const Vec3 far_alone = seen_at({0, 2, 0});
  list.spheres = {near};
  const Vec3 near_alone = seen_at({0, 2, 0});
  // "Over": half of whatever changes behind the near one shows through it.
  const Vec3 expected = near_alone + 0.5 * (far_alone - behind);
  for (const auto& spheres : {std::vector{near, far}, std::vector{far, near}}) {
    list.spheres = spheres;
    EXPECT_LT(glm::distance(seen_at({0, 2, 0}), expected), 5);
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

TEST_P(Rendering, SpheresCastShadowsOnlyIfAsked) {
  look_down();
  const Point under{0.45, 0, -0.65};
  const double lit = seen_at(under).g;
  list.sphere({0, 1, 0}, 0.3, red);
  EXPECT_LT(seen_at(under).g, 0.7 * lit);
  list.sphere_shadows = false;
  EXPECT_NEAR(seen_at(under).g, lit, 1);
}

TEST_P(Rendering, TheFloorHidesWhatIsUnderIt) {
  look_down();
  list.sphere({0, -0.6, 0}, 0.5, red);
  EXPECT_FALSE(is_red(seen_at({0, -0.6, 0})));
}

TEST_P(Rendering, BothSidesOfAMeshAreLitAlike) {
  Mesh wall{{{-1, 1, 0}, {1, 1, 0}, {0, 3, 0}}, {{0, 1, 2}}};
  list.models = {{std::make_shared<Mesh>(wall), red}};
  const Vec3 front = seen_at({0, 2, 0});
  EXPECT_PRED1(is_red, front);
  wall.faces = {{0, 2, 1}};
  list.models = {{std::make_shared<Mesh>(wall), red}};
  EXPECT_LT(glm::distance(seen_at({0, 2, 0}), front), 2);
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

INSTANTIATE_TEST_SUITE_P(Each, Rendering, testing::Values(Quality::fast, Quality::fine));

}  // namespace
}  // namespace plab
