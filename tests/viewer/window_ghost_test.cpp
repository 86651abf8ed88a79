#include "window_fixture.hpp"

namespace plab {
namespace {

TEST_F(WindowTest, AGhostShowsUntilItIsHiddenOrASliderMoves) {
  const Box banner{{260, 8}, {520, 20}};
  ASSERT_NO_FATAL_FAILURE(open_with({"demo", "bouncing/ball", "--ghost"}, "bouncing/ball"));
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  EXPECT_TRUE(has_color(banner, info_blue));
  send("key g");
  EXPECT_TRUE(loses_color(banner, info_blue));
  send("key g");
  EXPECT_TRUE(has_color(banner, info_blue));
  slide(0);
  EXPECT_TRUE(loses_color(banner, info_blue));
}

}  // namespace
}  // namespace plab
