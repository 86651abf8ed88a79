#include "rendering.hpp"

namespace plab {
namespace {

TEST_P(Rendering, SpheresCastShadowsOnlyIfAsked) {
  look_down();
  const Point under{0.45, 0, -0.65};
  const double lit = seen_at(under).g;
  list.sphere({0, 1, 0}, 0.3, red);
  EXPECT_LT(seen_at(under).g, 0.7 * lit);
  list.sphere_shadows = false;
  EXPECT_NEAR(seen_at(under).g, lit, 1);
}

TEST_P(Rendering, EverySolidKindCastsAShadowAwayFromTheSun) {
  look_down();
  const Point at{1, 1, 0};
  const Point under{0, 0, 0};
  const double lit = seen_at(under).g;
  const Quad quad{{at + Point{0, -0.4, -0.4}, at + Point{0, -0.4, 0.4}, at + Point{0, 0.4, 0.4},
                   at + Point{0, 0.4, -0.4}}};
  const std::vector<std::function<void()>> kinds{
      [&] {
        list.ellipsoids = {{at, {0.2, 0.3, 0.4}}};
      },
      [&] {
        list.arrow(at - Point{0, 0, 1}, {0, 0, 2}, red, 0.1);
      },
      [&] { list.sprite_batches = {{.blend = Blend::cutout, .sprites = {{at}}}}; },
      [&] {
        list.streak_batches = {{Blend::cutout, 1, true, {{at, at + Point{0, 0, 1}, 0.2F, 0.2F}}}};
      },
      [&] {
        list.mesh_batches = {
            {square_mesh(), {}, {{at, glm::angleAxis(1.5F, Point{0, 1, 0}), Point{0.3F}}}}};
      },
      [&] { list.quad_batches = {{.casts_shadows = true, .quads = {quad}}}; }};
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    list = {};
    list.sun = Point{1, 1, 0};
    kinds[kind]();
    EXPECT_LT(seen_at(under).g, 0.7 * lit) << kind;
  }
}

TEST_P(Rendering, SunlightFollowsLambertsCosineInLinearLight) {
  list.mesh_batches = {{square_mesh(), {.color = rgb(0xb0b0b0), .gloss = 0}, {{middle}}}};
  const auto light_at = [&](float angle) {
    list.sun = Point{std::sin(angle), 0, std::cos(angle)};
    return light_of(seen_at(middle));
  };
  const Vec3 unlit = light_at(pi);
  const Vec3 full = light_at(0);
  EXPECT_GT(full.g - unlit.g, 0.2);
  list.sun = Point{std::sin(pi / 3), 0, std::cos(pi / 3)};
  EXPECT_THAT(seen_at(middle), Shows(glm::mix(unlit, full, 0.5)));
}

TEST_P(Rendering, LightPastWhiteKeepsRisingAndBloomsOnlyIfAsked) {
  list.backdrop = Backdrop::space;
  const Point beside{0.75, 2, 0};
  const Vec3 dark = seen_at(beside);
  list.sprite_batches = {{.texture = sheet_of({Color{1}}), .sprites = {{middle}}}};
  double earlier = 0;
  for (const float brightness : {0.7F, 1.0F, 1.5F, 4.0F}) {
    list.sprite_batches[0].brightness = brightness;
    const double seen = seen_at(middle).g;
    EXPECT_GT(seen, std::exchange(earlier, seen) + 3) << brightness;
  }
  EXPECT_EQ(seen_at(beside), dark);
  list.bloom = 0.5F;
  EXPECT_GT(seen_at(beside).g, dark.g + 40);
}

TEST_P(Rendering, ALampLightsWhatIsNearIt) {
  list.backdrop = Backdrop::night;
  list.mesh_batches = {{square_mesh(), {}, {{.position = middle, .scale = Point{3}}}}};
  EXPECT_FALSE(is_red(seen_at(middle)));
  list.lamp = {{0, 2, 1}, red, 0.7F};
  EXPECT_PRED1(is_red, seen_at(middle));
  EXPECT_LT(seen_at({2.5, 2, 0}).r, seen_at(middle).r / 2);
}

TEST_P(Rendering, HazeHalfHidesAThingAtItsDistance) {
  list.backdrop = Backdrop::dusk;
  const Point low{0, 1.9, 0};  // Under the horizon, where the sky is all haze.
  const Vec3 sky = light_of(seen_at(low));
  list.sprite_batches = {{.texture = sheet_of({rgb(0x20c020)}), .sprites = {{low}}}};
  const Vec3 clear = light_of(seen_at(low));
  list.haze = 6;
  EXPECT_THAT(seen_at(low), Shows(glm::mix(clear, sky, 0.5)));
}

/// The lightness L* of a colour to a viewer whose luminance has these weights.
double lightness(Color color, Vec3 weights) {
  return 116 * std::cbrt(glm::dot(Vec3{linear_light(color)}, weights)) - 16;
}

TEST(ColorMaps, ChangeSteadilyInLightnessWhicheverConesAViewerHas) {
  // Luminance, and what the long and the medium cones alone take from red, green and blue. The
  // cones' rows are those of Viénot, Brettel and Mollon (1999), scaled so that white gives 1.
  for (const Vec3& weights :
       {Vec3{0.2126, 0.7152, 0.0722}, Vec3{0.273, 0.664, 0.063}, Vec3{0.100, 0.788, 0.112}}) {
    for (int i = 0; i < 24; ++i) {
      const auto rise = [&](ColorMap map) {
        return lightness(map_color(map, (i + 1) / 24.0), weights) -
               lightness(map_color(map, i / 24.0), weights);
      };
      EXPECT_GT(rise(ColorMap::sequential), 1.5) << i;
      EXPECT_GT(rise(ColorMap::heat), 1.5) << i;
      EXPECT_GT(rise(ColorMap::diverging) * (i < 12 ? 1 : -1), 1.5) << i;
    }
  }
}

TEST(ColorMaps, ClampAndTakeNaNAsTheLowEnd) {
  const ColorScale scale{"speed (m/s)", 2, 6};
  EXPECT_EQ(scale(4), map_color(ColorMap::sequential, 0.5));
  EXPECT_EQ(scale(-10), scale(2));
  EXPECT_EQ(scale(NAN), scale(2));
  EXPECT_EQ(scale(INFINITY), scale(6));
}

}  // namespace
}  // namespace plab
