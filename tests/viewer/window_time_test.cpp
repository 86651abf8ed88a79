/// \file
/// The timeline, slow motion and failures, in the real window.
#include "support/stopwatch.hpp"
#include "window_fixture.hpp"

namespace plab {
namespace {

using TimelineWindow = WindowTest;

TEST_F(TimelineWindow, TheTimelineAndItsKeysGoBackAndOn) {
  use_beads({{"rise", "3"}});
  ASSERT_NO_FATAL_FAILURE(open_paused());
  for (const char* state : {"frame 10)", "frame 20)"}) {
    send("key --repeat 10 n");
    ASSERT_TRUE(title_contains(state));
  }
  ASSERT_TRUE(shows(20));
  const Image latest = desktop->screenshot();
  send("mousemove 700 409 mousedown 1 mousemove 503 409 mouseup 1");  // To the middle.
  ASSERT_TRUE(title_contains("frame 10)"));
  EXPECT_TRUE(changes_to(10, latest));
  send("key comma mousemove 250 429 click 1");  // Back.
  ASSERT_TRUE(title_contains("frame 8)"));
  EXPECT_TRUE(shows(8));
  send("key Home");
  EXPECT_TRUE(title_contains("frame 0)"));
  send("key End");
  EXPECT_TRUE(title_contains("frame 20)"));
  EXPECT_TRUE(shows(latest));
}

TEST_F(TimelineWindow, FramesThatTheCapDroppedAreMadeAgain) {
  job.run.preset.settings = {{"count", "40000"}, {"radius", "0.01"}};  // Over 1 MiB a frame.
  job.window.timeline_megabytes = 1;
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  send("key --repeat 12 n");
  ASSERT_TRUE(title_contains("frame 12)"));
  send("key comma comma");
  EXPECT_TRUE(title_contains("frame 10)"));
}

TEST_F(TimelineWindow, SlowMotionNeverRunsAheadOfItsShareOfTheClock) {
  use_beads();
  ASSERT_NO_FATAL_FAILURE(open_paused());
  send("key m m m");
  ASSERT_TRUE(title_contains("speed 1/8"));
  const Stopwatch playing;
  const Image start = desktop->screenshot();
  send("key space");
  ASSERT_TRUE(eventually([&] {
    return playing.seconds() > 1 && share_changed(desktop->screenshot(), start, readings) > 0;
  }));
  send("key space");
  const int frame = paused_frame();
  EXPECT_GT(frame, 0);
  EXPECT_LE(frame, playing.seconds() * 60 / 8 + 1);  // A slow machine only makes this easier.
  send("key m m");
  EXPECT_TRUE(title_becomes(fmt::format(" (paused at frame {})", frame))) << title();
}

TEST_F(TimelineWindow, ASlowSceneShowsItsRealTimeFactorAndObeysTheKeys) {
  use_beads({{"extra", "slow"}});
  ASSERT_NO_FATAL_FAILURE(open());
  EXPECT_TRUE(eventually([&] {
    return count_color(desktop->screenshot(), {{90, 34}, {200, 58}}, {0xf0, 0xe4, 0x42}, 70) > 40;
  }));
  EXPECT_EQ(title(), "plab: viewer/beads");  // So those pixels do not say "paused".
  send("key q");
  EXPECT_EQ(exit_status(), exit_done);
}

TEST_F(TimelineWindow, ABlowUpStopsOnTheLastGoodFrameAndMarksTheParticle) {
  use_beads({{"fault", "huge"}});
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_TRUE(title_becomes(" (stopped at frame 36, particle 12)")) << title();
  EXPECT_TRUE(has_color({{300, 8}, {700, 20}}, problem_red));
  EXPECT_TRUE(has_color({{620, 190}, {700, 260}}, {0xff, 0x50, 0x30}));
  send("key comma");
  EXPECT_TRUE(title_becomes(" (paused at frame 35, particle 12)")) << title();
  send("key q");
  EXPECT_EQ(exit_status(), exit_failed);
  const std::string& output = viewer->result().output;
  EXPECT_TRUE(output.starts_with("plab: At frame 37, the position of particle 12 has blown up"));
  EXPECT_EQ(split(output, '\n').size(), 1U) << output;
}

TEST_F(TimelineWindow, APausedSceneFollowsTheCameraIfItAsksWhereThatIs) {
  use_beads({{"extra", "eye"}});
  ASSERT_NO_FATAL_FAILURE(open_paused());
  const Image before = desktop->screenshot();
  send("key --repeat 12 Up");
  job.run.preset.camera.pitch = 60;
  EXPECT_TRUE(shows(0));
  send("key c");
  EXPECT_TRUE(shows(before));
}

TEST_F(TimelineWindow, APausedSceneTakesUpAnEditedShader) {
  const fs::path shader = folder.path() / "mine.glsl";
  const std::string good = read_file(PLAB_ROOT "/solutions/03_sprites/sprite.glsl");
  write_file(shader, good);
  use_beads({{"shader", shader}});
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  const Box banner{{220, 10}, {530, 30}};
  write_file(shader, "rubbish");
  EXPECT_TRUE(has_color(banner, problem_red));
  write_file(shader, good);
  EXPECT_TRUE(loses_color(banner, problem_red));
}

TEST_F(TimelineWindow, AKeyThatIsHeldDownActsOnceUnlessItSteps) {
  use_beads();
  start({"r", "-ardelay", "100", "-arinterval", "10"});  // Keys repeat, 100 times per second.
  ASSERT_NO_FATAL_FAILURE(take_focus());
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  // M goes on repeating while C, which went down before it, is released.
  send("keydown c keydown m sleep 0.8 keyup c sleep 0.4 keyup m keydown n sleep 1 keyup n");
  ASSERT_TRUE(eventually([&] { return paused_frame() > 3; }));
  EXPECT_TRUE(title().ends_with("speed 1/2)")) << title();
}

}  // namespace
}  // namespace plab
