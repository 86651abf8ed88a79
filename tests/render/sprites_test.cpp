#include "rendering.hpp"

namespace plab {
namespace {

const std::vector<Color> frame_colors{rgb(0xc02020), rgb(0x20c020), rgb(0x2020c0),
                                      rgb(0xc0c020), rgb(0x20c0c0), rgb(0xc020c0)};

Vec3 frame_light(std::size_t frame) {
  return linear_light(frame_colors[frame]);
}

TEST_P(Rendering, ASpriteFacesTheCameraTheRightWayUpAndTurnsCounterClockwise) {
  list.backdrop = Backdrop::space;
  const auto texture =
      paint_texture(16, 16, [&](Vec2 uv) { return uv.x > 0.5 && uv.y < 0.5 ? red : blue; });
  list.sprite_batches = {{.texture = texture, .sprites = {{middle, {2, 1}}}}};
  camera = Camera{{middle, 6, 130, 60}, size};
  const auto seen = [&](float x, float y) {
    return seen_at(middle + x * camera.right + y * camera.up);
  };
  EXPECT_PRED1(is_red, seen(0.95F, 0.45F));
  EXPECT_PRED1(is_blue, seen(-0.95F, 0.45F));
  EXPECT_PRED1(is_blue, seen(0.95F, -0.45F));
  EXPECT_FALSE(is_red(seen(1.05F, 0.45F)) || is_red(seen(0.95F, 0.55F)));
  list.sprite_batches[0].sprites[0].angle = pi / 2;
  EXPECT_PRED1(is_red, seen(-0.45F, 0.95F));
}

TEST_P(Rendering, ASpriteOnAnAxisKeepsToIt) {
  list.backdrop = Backdrop::space;
  list.sprite_batches = {{.texture = sheet_of({red}),
                          .facing = Facing::axis,
                          .sprites = {{.centre = middle, .size = {0.6, 2}, .axis = {0, 5, 0}}}}};
  camera = Camera{{middle, 6, 70, 60}, size};
  EXPECT_PRED1(is_red, seen_at(middle + Point{0, 0.93, 0} + 0.26F * camera.right));
  EXPECT_FALSE(is_red(seen_at(middle + Point{0, 1.1, 0})));
}

TEST_P(Rendering, FramesRunAlongRowsWrapRoundAndFadeIntoEachOther) {
  // A larger texture in the same frame must not smear this one's frames.
  list.surfaces = {{square_mesh(), {red, paint_texture(100, 60, [](Vec2) { return Color{1}; })}}};
  const auto sheet = paint_texture(24, 16, [](Vec2 uv) {
    return frame_colors.at(3 * static_cast<int>(2 * uv.y) + static_cast<int>(3 * uv.x));
  });
  list.sprite_batches = {{.texture = sheet, .columns = 3, .rows = 2, .sprites = {{middle}}}};
  const auto seen_in = [&](float frame) {
    list.sprite_batches[0].sprites[0].frame = frame;
    return seen_at(middle + Point{0.4, 0.4, 0});
  };
  for (int frame = -6; frame < 12; ++frame) {
    EXPECT_THAT(seen_in(frame), Shows(frame_light((frame + 6) % 6))) << frame;
  }
  EXPECT_THAT(seen_in(2.25F), Shows(glm::mix(frame_light(2), frame_light(3), 0.25)));
  EXPECT_THAT(seen_in(5.5F), Shows(glm::mix(frame_light(5), frame_light(0), 0.5)));
}

TEST_P(Rendering, AnImpostorShowsTheViewNearestToTheEye) {
  list.sprite_batches = {{.texture = sheet_of(frame_colors),
                          .columns = 6,
                          .facing = Facing::views,
                          .sprites = {{middle}}}};
  for (const auto& [yaw, view] :
       std::map<double, int>{{0, 0}, {25, 0}, {35, 1}, {180, 3}, {-25, 0}, {-35, 5}}) {
    camera = Camera{{middle, 6, yaw, 20}, size};
    list.sprite_batches[0].sprites[0].angle = 0;
    EXPECT_THAT(seen_at(middle), Shows(frame_light(view))) << yaw;
    // To turn the thing is to turn the camera back.
    list.sprite_batches[0].sprites[0].angle = pi / 3;
    EXPECT_THAT(seen_at(middle), Shows(frame_light((view + 5) % 6))) << yaw;
  }
}

TEST_P(Rendering, TheColourOfClearTexelsDoesNotBleed) {
  list.backdrop = Backdrop::space;
  list.sprite_batches = {
      {.texture = sheet_of({blue, with_alpha(red, 0)}), .sprites = {{middle, {3, 3}}}}};
  EXPECT_PRED1(is_blue, seen_at(middle));
  EXPECT_LT(seen_at(middle).r, 30);
}

TEST_P(Rendering, ATextureThatChangesEveryFrameIsShownAsItIs) {
  for (std::size_t i = 0; i < 40; ++i) {
    list.sprite_batches = {{.texture = sheet_of({frame_colors[i % 6]}), .sprites = {{middle}}}};
    ASSERT_THAT(seen_at(middle), Shows(frame_light(i % 6)));
  }
}

TEST_P(Rendering, AStreakTapersAndChangesColourFromHeadToTail) {
  list.backdrop = Backdrop::space;
  list.streak_batches = {
      {Blend::cutout, 1, false, {{{-2, 2, 0}, {2, 2, 0}, 0.4F, 0.1F, red, blue}}}};
  EXPECT_PRED1(is_red, seen_at({-2.3, 2, 0}));
  EXPECT_PRED1(is_red, seen_at({-1.8, 2.34, 0}));
  EXPECT_PRED1(is_blue, seen_at({1.8, 2.07, 0}));
  EXPECT_FALSE(is_blue(seen_at({1.8, 2.17, 0})));
}

TEST_P(Rendering, StreaksInARowShowNoJoint) {
  const Color grey = rgb(0x909090);
  list.streak_batches = {{.streaks = {{{-1, 2, 0}, middle, 0.2F, 0.2F, grey, grey},
                                      {middle, {1, 2, 0}, 0.2F, 0.2F, grey, grey}}}};
  const Image image = draw();
  EXPECT_GT(image.at(130, 120).r, 130);
  for (int x = 130; x < 190; ++x) EXPECT_NEAR(image.at(x, 120).r, image.at(130, 120).r, 3) << x;
}

}  // namespace
}  // namespace plab
