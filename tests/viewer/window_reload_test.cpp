/// \file
/// The browser, saved presets and `watch`: the real window together with the real plab.
#include "window_fixture.hpp"

namespace plab {
namespace {

class ReloadWindow : public WindowTest {
 protected:
  ReloadWindow() { readings = {{0, 80}, {200, 130}}; }

  Image picture(Strings arguments) {
    arguments.insert(arguments.end(), {"--frames", "0"});
    return scene_picture(arguments, job.window.size, folder);
  }
  void edit(const std::string& file, const std::string& from, const std::string& to) {
    const std::string text = read_file(folder.path() / file);
    ASSERT_TRUE(contains(text, from));
    write_file(folder.path() / file, replace_all(text, from, to));
  }
  /// Chooses in the browser with these keys.
  void browse(const std::string& keys) { send("key b " + keys + " Return"); }

  const Box banner{{300, 8}, {520, 20}};
};

TEST_F(ReloadWindow, ASavedPresetReplacesNothingAndReopensFromTheBrowserAsItWas) {
  const fs::path first = folder.path() / "labs/mine/presets/bouncing_vectors_1.toml";
  const fs::path second = first.parent_path() / "bouncing_vectors_2.toml";
  write_file(first, "scene = 'bouncing/vectors'\n[parameters]\ncont = 3");
  ASSERT_NO_FATAL_FAILURE(open_with({"demo", "bouncing/vectors"}, "bouncing/vectors"));
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  slide(0);
  // An editor's Ctrl+S saves nothing.
  send("key ctrl+s Left Left Up minus s");
  ASSERT_TRUE(has_color(banner, info_blue));
  EXPECT_EQ(folder_entries(first.parent_path()).size(), 2U);
  EXPECT_TRUE(contains(read_file(first), "cont = 3"));
  EXPECT_TRUE(contains(read_file(second), "count = 8"));
  const Image saved = picture({"demo", second});
  EXPECT_GT(share_changed(saved, picture({"demo", "bouncing/vectors"}), subject), 0.004);
  EXPECT_TRUE(shows(saved));

  browse("End Left");  // The broken one leaves the scene as it is.
  EXPECT_TRUE(title_becomes(" (paused at frame 0, error)")) << title();
  EXPECT_TRUE(has_color(banner, problem_red));
  send("key Escape c");
  browse("End");
  ASSERT_TRUE(title_becomes("")) << title();
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  EXPECT_TRUE(shows(saved));
}

TEST_F(ReloadWindow, TheBrowserOpensAnotherLabsSceneByMouse) {
  ASSERT_NO_FATAL_FAILURE(open_with({"demo", "integration/race"}, "integration/race"));
  send("key b Home");
  ASSERT_TRUE(has_color({{20, 55}, {250, 100}}, {0x1d, 0x5a, 0x90}, 3000));
  send("mousemove 150 80 click 1");
  EXPECT_TRUE(title_contains("plab: bouncing/fountain"));
  send("key q");
  EXPECT_EQ(exit_status(), exit_done) << viewer->result().output;
}

TEST_F(ReloadWindow, TheWindowWorksOnWhileAnotherSceneIsBuilt) {
  // This plab never finishes.
  job.reload.program = folder.path() / "plab";
  write_file(job.reload.program, "#!/bin/sh\necho 1/9 >\"$PLAB_PROGRESS_FILE\"\nexec cat <&4\n");
  fs::permissions(job.reload.program, fs::perms::owner_all);
  job.reload.work = folder.path();
  job.reload.shipped = {{"A lab", "other/scene", "Another %s", "##"}};
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  send("key b Return n");
  EXPECT_TRUE(title_becomes(" (paused at frame 1, building)")) << title();
  EXPECT_TRUE(has_color(banner, info_blue));
  send("key q");
  EXPECT_EQ(exit_status(), exit_done);
}

TEST_F(ReloadWindow, WatchBringsUpEachSaveOfAnOwnSceneAndOutlivesAnError) {
  const std::string file = "labs/mine/wave.cpp";
  plab_output({"new", "wave"}, folder);
  ASSERT_NO_FATAL_FAILURE(open_with({"watch", "--scene", "mine/wave"}, "mine/wave"));
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  readings = {{0, 55}, {200, 100}};
  slide(1);
  send("key Up Up");
  const fs::path expected = folder.path() / "expected.toml";
  write_file(expected, "scene = 'mine/wave'\n[camera]\npitch = 25\n[parameters]\nheight = 1");
  const Image before = picture({"run", expected});
  ASSERT_TRUE(shows(before));

  edit(file, "0.1, palette(i)", "0.25 palette(i)");
  ASSERT_TRUE(title_becomes(" (paused at frame 0, error)")) << title();
  EXPECT_TRUE(has_color(banner, problem_red));
  edit(file, "0.25 palette(i)", "0.25, palette(i)");
  ASSERT_TRUE(title_becomes(" (paused at frame 0)")) << title();
  const Image after = picture({"run", expected});
  EXPECT_GT(share_changed(before, after, subject), 0.01);
  EXPECT_TRUE(shows(after));
  send("key q");
  EXPECT_EQ(exit_status(), exit_done) << viewer->result().output;
}

TEST_F(ReloadWindow, WatchTestsAStageAndShowsItAndItsWindowEndsWithIt) {
  plab_output({"reset", "1"}, folder);
  ASSERT_NO_FATAL_FAILURE(open_with({"watch", "1.0", "--scene"}, "bouncing/vectors"));
  const glm::ivec3 not_written{0xf5, 0xc4, 0x51};
  ASSERT_TRUE(has_color(banner, not_written));
  write_file(folder.path() / "labs/01_bouncing/0_warm_up.cpp",
             read_file(PLAB_ROOT "/solutions/01_bouncing/0_warm_up.cpp"));
  EXPECT_TRUE(loses_color(banner, not_written));
  EXPECT_TRUE(eventually([&] {
    viewer->pump(0.05);
    return contains(viewer->result().output, "✓ 01.0");
  })) << viewer->result().output;
  viewer->stop();
  EXPECT_TRUE(eventually([&] { return title().empty(); }));
}

}  // namespace
}  // namespace plab
