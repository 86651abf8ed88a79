/// \file
/// What a lecture hall needs of the real window: large text, the whole screen, scaling and help.
#include "window_fixture.hpp"

namespace plab {
namespace {

class PresentationWindow : public WindowTest {
 protected:
  void open_on(Size screen, const Strings& variables = {}) {
    viewer.reset();
    desktop.emplace(screen);
    job.windowed = true;
    Command command = viewer_command(job, folder, desktop->display());
    command.environment.insert(command.environment.end(), variables.begin(), variables.end());
    viewer.emplace(command);
  }
  bool has_size(const std::string& size) {
    return eventually(
        [&] { return desktop->xdotool("search --name ^plab: getwindowgeometry").ends_with(size); });
  }
};

TEST_F(PresentationWindow, APresentationHasLargeTextAndControlsThatComeToTheEdge) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  const Image plain = desktop->screenshot();
  send("key p");
  job.run.preset.present = true;
  readings = {{0, 380}, {480, 450}};
  subject = {{0, 50}, {800, 450}};
  ASSERT_TRUE(changes_to(0, plain));
  const Box title_card{{10, 8}, {150, 36}};
  const auto ink_in = [&](const Image& image) {
    return count_color(image, title_card, {0xf4, 0xf7, 0xfc}, 40);
  };
  EXPECT_GT(ink_in(desktop->screenshot()), 1.3 * ink_in(plain));

  const glm::ivec3 slider_blue{0x21, 0x63, 0x9c};
  send("mousemove 2 200");
  EXPECT_TRUE(has_color({{10, 60}, {280, 300}}, slider_blue, 200));
  send("mousemove 450 200");
  EXPECT_TRUE(shows(0));
  send("mousemove 300 448");
  EXPECT_TRUE(has_color({{10, 300}, {480, 440}}, {0x22, 0x2f, 0x4a}, 2000));
  send("mousemove 400 60 key Escape");
  EXPECT_TRUE(shows(plain));
}

TEST_F(PresentationWindow, KeyHelpCoversThePictureUntilItIsClosed) {
  ASSERT_NO_FATAL_FAILURE(open_paused());
  for (const char* close : {"key k", "key Escape", "mousemove 400 60 click 1"}) {
    send(close == std::string{"key k"} ? "key F1" : "mousemove 505 429 click 1");
    EXPECT_TRUE(has_color({{120, 90}, {680, 360}}, {0x0a, 0x10, 0x1f}, 100'000));
    send(close);
    EXPECT_TRUE(shows(0));
  }
}

TEST_F(PresentationWindow, FullScreenFillsTheScreenAndKeepsTheRun) {
  job.window.size = {640, 400};
  open_on({800, 450});
  ASSERT_NO_FATAL_FAILURE(take_focus());
  ASSERT_NO_FATAL_FAILURE(pause_at_start());
  send("key n keydown f sleep 0.3");
  EXPECT_TRUE(has_size("640x400")) << "the window changes only when the key is released";
  send("keyup f");
  job.window.size = {800, 450};
  ASSERT_TRUE(has_size("800x450"));
  EXPECT_TRUE(shows(1));
  send("search --name ^plab: windowfocus key Escape");
  EXPECT_TRUE(has_size("640x400"));
  EXPECT_TRUE(title_contains("paused at frame 1"));
}

TEST_F(PresentationWindow, ADenseScreenGetsALargerWindowUnlessToldOtherwise) {
  use_beads();
  job.window.size = {400, 240};
  open_on({1000, 600}, {"GDK_SCALE=2"});
  EXPECT_TRUE(has_size("800x480"));
  job.window.scale = 1.5;
  open_on({1000, 600}, {"GDK_SCALE=2"});
  EXPECT_TRUE(has_size("600x360"));
  job.window.scale = 4;
  open_on({1000, 600});
  EXPECT_TRUE(has_size("950x570"));
}

}  // namespace
}  // namespace plab
