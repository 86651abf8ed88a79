/// \file
/// Drives the real window by keyboard and mouse. What it should then show is drawn headless.
#include "viewer/window.hpp"

#include "window_fixture.hpp"

namespace plab {
namespace {

TEST_F(WindowTest, KeysPauseStepResetHideAndQuit) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  const Image start = desktop->screenshot();
  send("key n period n");
  ASSERT_TRUE(title_becomes(" (paused at frame 3)")) << title();
  ASSERT_TRUE(changes_to(3, start));

  const Image with_panels = desktop->screenshot();
  send("key h");
  EXPECT_TRUE(eventually([&] {
    return share_changed(desktop->screenshot(), with_panels, {{560, 0}, {800, 450}}) > 0.2;
  }));
  send("key Tab");
  EXPECT_TRUE(shows(3));

  send("key space");
  EXPECT_TRUE(title_becomes(""));
  send("key q");
  EXPECT_EQ(exit_status(), exit_done);
  EXPECT_EQ(viewer->result().output, "");
}

TEST_F(WindowTest, TheMouseTurnsAndZoomsTheCamera) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  Image before = desktop->screenshot();
  send("mousemove 400 200 mousedown 1 mousemove 310 245 mouseup 1");
  job.run.preset.camera.yaw += 40;
  job.run.preset.camera.pitch += 20;
  ASSERT_TRUE(changes_to(0, before));

  before = desktop->screenshot();
  send("click 4 key Left");
  job.run.preset.camera.distance *= 0.9;
  job.run.preset.camera.yaw -= 5;
  EXPECT_TRUE(changes_to(0, before));
}

TEST_F(WindowTest, ALiveSliderActsAtOnceAndACheckboxRestartsWithItsValueKept) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  send("mousemove 68 156 click 1");  // Step.
  ASSERT_TRUE(title_becomes(" (paused at frame 1)")) << title();

  Image before = desktop->screenshot();
  send("mousemove 100 174 mousedown 1 mousemove 280 174 mouseup 1");
  job.run.preset.settings.push_back({"radius", "0.2"});
  ASSERT_TRUE(changes_to(1, before));
  EXPECT_TRUE(title_becomes(" (paused at frame 1)")) << title();

  before = desktop->screenshot();
  send("mousemove 100 235 click 1 mousemove 400 60");
  job.run.preset.settings.push_back({"space", "true"});
  ASSERT_TRUE(title_becomes(" (paused at frame 0)")) << title();
  EXPECT_TRUE(changes_to(0, before));
}

TEST_F(WindowTest, ACrashKeepsTheWindowAndCanBeReset) {
  job.run.preset.settings = {{"fault", "crash"}};
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_TRUE(eventually([&] { return contains(title(), "(stopped at frame"); }));
  EXPECT_TRUE(eventually([&] {
    return desktop->screenshot().at(400, 10) == glm::ivec3{0x9c, 0x24, 0x18};
  }));
  send("key space r");
  EXPECT_TRUE(title_becomes(" (paused at frame 0)")) << title();
  send("key Escape");
  EXPECT_EQ(exit_status(), exit_failed);
  EXPECT_TRUE(contains(viewer->result().output, "The scene stopped"));
}

TEST_F(WindowTest, AHungSceneLeavesTheKeysWorking) {
  job.run.preset.settings = {{"fault", "hang"}};
  ASSERT_NO_FATAL_FAILURE(open_paused());
  send("key n n n n n");
  ASSERT_TRUE(title_becomes(" (paused at frame 5)")) << title();
  send("key n");
  ASSERT_TRUE(title_becomes("")) << title();
  send("key r");
  EXPECT_TRUE(title_becomes(" (paused at frame 0)")) << title();
}

TEST_F(WindowTest, ThePictureFollowsAResize) {
  job.window.size = {1000, 600};
  ASSERT_NO_FATAL_FAILURE(open());
  send("key space r search --name ^plab: windowsize 800 450");
  job.window.size = {800, 450};
  EXPECT_TRUE(shows(0));
}

TEST_F(WindowTest, TheDefaultDemoIsTheFountainAndObeysTheKeys) {
  const Image expected =
      scene_picture({"demo", "bouncing/fountain", "--frames", "40"}, job.window.size, folder);
  job.run.preset.scene = "bouncing/fountain";
  readings = {{0, 80}, {200, 150}};
  desktop.emplace(job.window.size);
  viewer.emplace(plab_command({"demo", "--size", "800x450"}, folder, desktop->display()));
  ASSERT_NO_FATAL_FAILURE(take_focus());
  send("key space r");
  ASSERT_TRUE(title_becomes(" (paused at frame 0)")) << title();
  EXPECT_GT(share_changed(desktop->screenshot(), expected, {{300, 0}, {800, 390}}), 0.004);
  send("key --repeat 40 n");
  ASSERT_TRUE(title_becomes(" (paused at frame 40)")) << title();
  EXPECT_TRUE(shows(expected));

  // The drops have no history, so they follow a slider even while time stands still.
  const std::string row = std::to_string(slider_rows(desktop->screenshot()).at(2));  // Gravity.
  send("mousemove 100 " + row + " mousedown 1 mousemove 280 " + row + " mouseup 1");
  const Image heavy =
      scene_picture({"demo", "--frames", "40", "--set", "gravity=30"}, job.window.size, folder);
  subject = {{220, 0}, {530, 390}};
  EXPECT_GT(share_changed(heavy, expected, subject), 0.004);
  EXPECT_TRUE(
      eventually([&] { return share_changed(desktop->screenshot(), heavy, subject) < 0.002; }));
  send("key q");
  EXPECT_EQ(exit_status(), exit_done) << viewer->result().output;
}

TEST_F(WindowTest, ARunOfASetLengthEndsByItself) {
  job.run.frames = 10;
  start();
  EXPECT_EQ(exit_status(), exit_done) << viewer->result().output;
}

TEST_F(WindowTest, ADisplayWithoutOpenGlIsRefusedInOneLine) {
  start({"-extension", "GLX"});
  EXPECT_EQ(exit_status(), exit_no_graphics);
  EXPECT_EQ(split(viewer->result().output, '\n').size(), 1U) << viewer->result().output;
}

}  // namespace
}  // namespace plab
