#include "cameras.hpp"

namespace plab::sprites {
namespace {

TEST(BackToFront, ListsIndicesFromTheFarthest) {
  const std::vector<double> depths{0.2, -0.7, 0.9, 0.5};
  given("depths {}", listed(depths));
  expect_order(back_to_front(depths), {2, 3, 0, 1}, "Sort the indices by their depths.",
               {{{1, 0, 3, 2}, "That is front to back. The greatest depth is drawn first."},
                {{0, 1, 2, 3}, "Nothing has moved. Sort the indices, not a copy of the depths."},
                {{3, 2, 1, 0}, "You compare the indices. Compare depths[a] with depths[b]."},
                {{2, 1, 3, 0}, "A negative depth is nearer than a positive one. Keep its sign."}});
  given("no depths");
  expect_order(back_to_front({}), {}, "Nothing gives nothing.");
}

TEST(BackToFront, KeepsEqualDepthsInTheirOrder) {
  const std::vector<double> few{0.5, 0.8, 0.5, 0.8};
  given("depths {}", listed(few));
  expect_order(back_to_front(few), {1, 3, 0, 2}, "Of equal depths, the lower index comes first.",
               {{{3, 1, 2, 0},
                 "Your ties are reversed. Compare with >, never >=, and do not sort forwards and "
                 "then reverse the list."}});
  std::vector<double> many;
  Order expected;
  for (std::size_t i = 0; i < 60; ++i) {
    many.push_back(i % 2 == 0 ? 0.8 : 0.5);
    expected.push_back(i < 30 ? 2 * i : 2 * (i - 30) + 1);
  }
  given("60 depths, {}", listed(many));
  expect_order(back_to_front(many), expected,
               "std::sort shuffles ties in a long list, and sprites would flicker. Use "
               "std::stable_sort, or break ties by index.");
}

TEST(DrawOrder, GoesByDepthAndNotByDistance) {
  // Sprite 0 is the farthest from the eye, but off to one side.
  const Camera camera{{0, 0, 10}};
  const std::vector<Vec3> centres{{9, 0, 5}, {0, 0, 7}, {0, 0, 2}};
  given("centres {},{}{}", listed(centres), next_line, describe(camera));
  expect_order(draw_order(centres, camera), {2, 0, 1}, "Use stage 4 for each centre's depth.",
               {{{0, 2, 1},
                 "You sort by the distance to the eye. Billboards are parallel to the picture, so "
                 "which covers which goes by depth."},
                {{1, 0, 2}, "That is front to back. The view's z is negative in front."}});
  std::vector<Vec3> level;
  Order by_index;
  for (std::size_t i = 0; i < 40; ++i) {
    level.emplace_back(any_number(-9, 9), any_number(-9, 9), 3.5);
    by_index.push_back(i);
  }
  given("40 centres, all at z = 3.5 m,{}{}", next_line, describe(camera));
  expect_order(draw_order(level, camera), by_index,
               "Of equal depths, the lower index comes first.");
}

TEST(DrawOrder, LeavesOutWhatIsBehindTheCamera) {
  const Camera camera{{0, 0, 10}};
  const std::vector<Vec3> centres{{0, 0, 12}, {0, 0, 7}, {0, 0, 2}, {0, 0, 5}};
  given("centres {},{}{}", listed(centres), next_line, describe(camera));
  expect_order(draw_order(centres, camera), {2, 3, 1},
               "Sprite 0 is behind the camera. It has no depth, and is left out.",
               {{{1, 2, 0},
                 "Those are places in your shortened list. Turn them back into indices of "
                 "`centres`."}});
  const std::vector<Vec3> close{{0.5, 0.2, 9.7}, {1.5, 0, 10}, {0.5, 0.2, 9.4}, {0.5, 0.2, -250.5}};
  given("centres {},{}{}", listed(close), next_line, describe(camera));
  expect_order(
      draw_order(close, camera), {3, 2, 0},
      "A sprite beside the eye has no depth. Every sprite in front has one, however near or far.");
  const std::vector<Vec3> behind{{0.5, 0.2, 10.5}};
  given("centres {},{}{}", listed(behind), next_line, describe(camera));
  expect_order(draw_order(behind, camera), {}, "A sprite behind the camera is left out.");
  given("no centres");
  expect_order(draw_order({}, camera), {}, "With no sprites, there is nothing to draw.");
}

TEST(DrawOrder, FollowsAnyCamera) {
  for (int i = 0; i < trials; ++i) {
    const Camera camera = any_camera();
    Order expected{0, 1, 2, 3, 4};
    for (int k = 1; k < 5; ++k) std::swap(expected[k], expected[any_whole(0, k)]);
    std::vector<Vec3> centres(5);
    for (int k = 0; k < 5; ++k) {
      centres[expected[k]] = seen_at(camera, any_number(-9, 9), any_number(-9, 9), 7 - k);
    }
    given("centres {},{}{}", listed(centres), next_line, describe(camera));
    expect_order(draw_order(centres, camera), expected,
                 "All five are in front, so all are kept: z/w may be 0 or negative there. Take "
                 "each depth from stage 4, which measures along the camera's `forward`.");
  }
}

}  // namespace
}  // namespace plab::sprites
