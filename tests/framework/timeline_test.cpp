#include "runtime/playback/timeline.hpp"

#include <gtest/gtest.h>

#include "runtime/wire.hpp"

namespace plab {
namespace {

constexpr std::size_t thousand_spheres = 1000 * sizeof(Sphere);

CachedFrame cached_frame(int number, std::size_t spheres,
                         const std::shared_ptr<const Texture>& texture = {}) {
  Frame frame;
  frame.number = number;
  frame.draw_list.spheres.resize(spheres);
  if (texture) frame.draw_list.sprite_batches = {{texture}, {texture}};
  return {std::make_shared<const Frame>(frame), {}};
}

TEST(Timeline, StaysUnderItsCapByDroppingTheFramesFurthestFromTheLastKept) {
  const std::size_t cap = 11 * thousand_spheres / 2;
  Timeline timeline{cap};
  for (int number = 0; number < 20; ++number) {
    timeline.keep(cached_frame(number, 1000));
    EXPECT_LE(timeline.bytes(), cap);
  }
  EXPECT_EQ(timeline.numbers(), (std::vector{15, 16, 17, 18, 19}));
  EXPECT_GT(timeline.bytes(), 5 * thousand_spheres);
  timeline.keep(cached_frame(3, 1000));
  timeline.keep(cached_frame(3, 1000));
  EXPECT_EQ(timeline.numbers(), (std::vector{3, 15, 16, 17, 18}));
  EXPECT_EQ(timeline.at_or_before(14), 3);
  EXPECT_EQ(timeline.at_or_after(4), 15);
  EXPECT_EQ(timeline.at_or_before(2), std::nullopt);
  timeline.keep(cached_frame(16, 9000));
  EXPECT_EQ(timeline.numbers(), std::vector{16});
  timeline.drop_after(15);
  EXPECT_EQ(timeline.bytes(), 0U);
}

TEST(Timeline, CountsASharedTextureOnceAndUntilItsLastFrameGoes) {
  constexpr std::size_t texture_bytes = std::size_t{4} * 512 * 512;
  const auto texture = paint_texture(512, 512, [](Vec2) { return Color{1}; });
  Timeline timeline{2 * texture_bytes};
  timeline.keep(cached_frame(0, 0));
  for (int number = 1; number < 50; ++number) timeline.keep(cached_frame(number, 0, texture));
  EXPECT_EQ(timeline.numbers().size(), 50U);
  timeline.drop_after(1);
  EXPECT_NEAR(timeline.bytes(), texture_bytes, 4000);
  timeline.drop_after(0);
  EXPECT_LT(timeline.bytes(), 2000U);
}

TEST(Footprint, CountsListsWithinLists) {
  Frame frame;
  const std::size_t empty = footprint(frame).own;
  frame.draw_list.streak_batches.emplace_back().streaks.resize(1000);
  frame.draw_list.plots.emplace_back().series.emplace_back().points.resize(1000);
  frame.particles.resize(1000);
  EXPECT_NEAR(footprint(frame).own - empty,
              1000 * (sizeof(Streak) + sizeof(Vec2) + sizeof(Tracked)), 1000);
}

}  // namespace
}  // namespace plab
