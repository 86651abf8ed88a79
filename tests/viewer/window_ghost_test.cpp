#include "in_a_window.hpp"

namespace plab {
namespace {

TEST_F(InAWindow, AGhostShowsUntilItIsHiddenOrASliderMoves) {
  const Box banner{{260, 8}, {520, 20}};
  ASSERT_NO_FATAL_FAILURE(open_with({"demo", "bouncing/ball", "--ghost"}, "bouncing/ball"));
  ASSERT_NO_FATAL_FAILURE(rest_at_start());
  EXPECT_TRUE(has_color(banner, news_blue));
  send("key g");
  EXPECT_TRUE(loses_color(banner, news_blue));
  send("key g");
  EXPECT_TRUE(has_color(banner, news_blue));
  slide(0);
  EXPECT_TRUE(loses_color(banner, news_blue));
}

}  // namespace
}  // namespace plab
