/// \file
/// Clicking and dragging particles, and two variants, in the real window.
#include "window_fixture.hpp"

namespace plab {
namespace {

/// Bead 11 is at (503, 225), and its neighbours 155 pixels to each side.
class ParticleWindow : public WindowTest {
 protected:
  ParticleWindow() { use_beads({{"rise", "0"}}); }

  /// Whether a place comes to show the lit side of bead 11, or its force's arrow: both are blue.
  bool is_blue(int x, int y) {
    return eventually([&] {
      const glm::ivec3 color = desktop->screenshot().at(x, y);
      return color.b > 120 && color.b > color.r + 40;
    });
  }
};

TEST_F(ParticleWindow, AClickShowsAParticlesStateAndForcesInThePastToo) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  send("key n n n");
  ASSERT_TRUE(title_contains("frame 3)"));
  send("key comma mousemove 348 225 click 1");
  ASSERT_TRUE(title_becomes(" (paused at frame 2, particle 10)")) << title();
  EXPECT_TRUE(is_blue(348, 275));
  EXPECT_TRUE(has_color({{600, 30}, {620, 110}}, {0x56, 0xb4, 0xe9}));  // The force's key.
  send("mousemove 400 340 click 1");
  EXPECT_TRUE(title_becomes(" (paused at frame 2)")) << title();
  EXPECT_TRUE(shows(2));
  send("mousemove 658 225 click 1");
  EXPECT_TRUE(title_contains("particle 12"));
  send("key Escape");
  EXPECT_TRUE(title_becomes(" (paused at frame 2)")) << title();
}

TEST_F(ParticleWindow, AClickFindsAParticleAmongMoreThanAreSentWithEachFrame) {
  job.run.preset.settings.push_back({"extra", "crowd"});
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  send("key n");
  ASSERT_TRUE(title_contains("frame 1)"));
  send("mousemove 658 225 click 1");
  EXPECT_TRUE(title_becomes(" (paused at frame 1, particle 12)")) << title();
}

TEST_F(ParticleWindow, ADragMovesAParticleIfTheSceneAllowsAndElseTheCamera) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  const Image start = desktop->screenshot();
  send("mousemove 503 225 mousedown 1 mousemove 420 120");
  EXPECT_TRUE(is_blue(420, 115));
  EXPECT_TRUE(title_becomes(" (particle 11)")) << title();
  send("mouseup 1 key Escape space");
  ASSERT_GT(paused_frame(), 0);
  send("key Home");
  EXPECT_TRUE(shows(start));
  send("key End");
  EXPECT_TRUE(is_blue(420, 115));

  send("key r");
  ASSERT_TRUE(shows(start));
  send("mousemove 658 225 mousedown 1 mousemove 568 225");
  job.run.preset.camera.yaw += 40;
  EXPECT_TRUE(changes_to(0, start));
  send("mouseup 1");
  EXPECT_TRUE(title_becomes(" (paused at frame 0)")) << title();
}

TEST_F(ParticleWindow, ASecondVariantTakesTheSlidersAndSharesTheCameraAndTheClock) {
  use_beads({{"rise", "0.6"}});
  ASSERT_NO_FATAL_FAILURE(open_paused());
  const Image alone = desktop->screenshot();
  send("key v");
  ASSERT_TRUE(title_becomes(" (paused at frame 0, two variants)")) << title();
  job.run.preset.versus = {{"rise", "0.6"}};
  ASSERT_TRUE(changes_to(0, alone));
  const Image twins = desktop->screenshot();
  slide(0);
  job.run.preset.versus = {{"rise", "6"}};
  ASSERT_TRUE(shows(0));
  send("key --repeat 10 n key Left");
  job.run.preset.camera.yaw -= 5;
  EXPECT_TRUE(changes_to(10, twins));
  send("key v c");
  EXPECT_TRUE(title_becomes(" (paused at frame 0)")) << title();
  EXPECT_TRUE(shows(alone));
}

TEST_F(WindowTest, AClickOnABoidShowsItsThreeRules) {
  ASSERT_NO_FATAL_FAILURE(open_with({"demo", "boids/school", "--set", "fish=800"}, "boids/school"));
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  send("mousemove 375 220 click 1");
  ASSERT_TRUE(title_contains("particle"));
  const Box keys{{550, 30}, {575, 200}};
  for (const glm::ivec3& color : {glm::ivec3{0x56, 0xb4, 0xe9}, {0xf0, 0xe4, 0x42}}) {
    EXPECT_TRUE(has_color(keys, color));
  }
}

}  // namespace
}  // namespace plab
