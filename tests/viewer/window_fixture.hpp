/// \file
/// A viewer on a desktop of its own, and the means to work it and to see what it shows.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "desktop.hpp"
#include "jobs.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// A row of pixels in each slider, from the top. Where they lie depends on how the font wraps text.
inline std::vector<int> slider_rows(const Image& screen) {
  const auto filled = [&](int y) { return screen.at(17, y) == glm::ivec3{0x21, 0x63, 0x9c}; };
  std::vector<int> rows;
  for (int y = 1; y < screen.size.y; ++y) {
    if (filled(y) && !filled(y - 1)) rows.push_back(y + 3);
  }
  return rows;
}

class WindowTest : public testing::Test {
 protected:
  void SetUp() override {
#ifdef __APPLE__
    GTEST_SKIP() << "windows on macOS are not X windows";
#endif
    for (const char* program : {"Xvfb", "xdotool"}) {
      if (!find_program(program)) GTEST_SKIP() << program << " is not installed";
    }
  }

  void start(const Strings& server_options = {}) {
    desktop.emplace(job.window.size, server_options);
    job.windowed = true;
    viewer.emplace(viewer_command(job, folder, desktop->display()));
  }
  void open() {
    start();
    take_focus();
  }
  void take_focus() {
    ASSERT_TRUE(eventually([&] { return title().starts_with("plab: " + job.run.preset.scene); }));
    // Keys are sure to arrive once something has been drawn.
    ASSERT_TRUE(eventually([&] { return desktop->screenshot().at(400, 300) != glm::ivec3{0}; }));
    send("search --name ^plab: windowfocus mousemove 400 60");
  }
  void send(const std::string& words) {
    desktop->xdotool(words);
  }
  std::string title() {
    return desktop->xdotool("search --name ^plab: getwindowname");
  }
  bool title_becomes(const std::string& state) {
    return eventually([&] { return title() == "plab: " + job.run.preset.scene + state; });
  }
  /// Whether the title comes to have this in it.
  testing::AssertionResult title_contains(const std::string& part) {
    if (eventually([&] { return contains(title(), part); })) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the title is " << title();
  }
  /// The frame at which it comes to rest.
  int paused_frame() {
    std::string text;
    if (!eventually([&] { return contains(text = title(), "paused at frame "); })) return -1;
    return std::stoi(text.substr(text.find("frame ") + 6));
  }
  /// Whether some pixels in `box` come to be of this colour.
  bool has_color(const Box& box, glm::ivec3 color, int pixels = 10) {
    return eventually([&] { return count_color(desktop->screenshot(), box, color) >= pixels; });
  }
  bool loses_color(const Box& box, glm::ivec3 color) {
    return eventually([&] { return count_color(desktop->screenshot(), box, color) == 0; });
  }
  /// Slides the slider with this place among them to its end, or as far as `x`.
  void slide(std::size_t slider, int x = 280) {
    std::vector<int> rows;
    ASSERT_TRUE(
        eventually([&] { return (rows = slider_rows(desktop->screenshot())).size() > slider; }));
    send(fmt::format("mousemove 100 {0} mousedown 1 mousemove {1} {0} mouseup 1 mousemove 400 60",
                     rows[slider], x));
  }
  /// Opens a window with plab itself.
  void open_with(Strings arguments, const std::string& scene) {
    job.run.preset.scene = scene;
    arguments.insert(arguments.end(), {"--size", "800x450"});
    desktop.emplace(job.window.size);
    viewer.emplace(plab_command(arguments, folder, desktop->display()));
    // A first build may take longer than anything else that a test waits for.
    for (const Stopwatch building; building.seconds() < 400 && viewer->pump(0.1);) {
      if (!title().empty()) break;
    }
    take_focus();
  }
  void use_beads(std::vector<Setting> settings = {}) {
    job = beads_job(std::move(settings));
    readings.high.y = 105;
  }
  void pause_at_start() {
    send("key space r");
    ASSERT_TRUE(title_contains("paused at frame 0"));
  }
  int exit_status() {
    eventually([&] { return !viewer->pump(0.05); });
    return viewer->result().status;
  }

  /// Whether the window comes to show this picture, where there are no controls.
  testing::AssertionResult shows(const Image& expected) {
    Image screen;
    const bool alike = eventually([&] {
      screen = desktop->screenshot();
      return share_changed(screen, expected, subject) < 0.002 &&
             share_changed(screen, expected, readings) < 0.002;
    });
    if (alike) return testing::AssertionSuccess();
    const std::string stem = std::string{PLAB_BUILD_FOLDER "/failures/"} +
                             testing::UnitTest::GetInstance()->current_test_info()->name();
    write_file(stem + "_expected.png", encode_png(expected));
    write_file(stem + "_shown.png", encode_png(screen));
    return testing::AssertionFailure() << "compare " << stem << "_shown.png with _expected.png";
  }
  testing::AssertionResult shows(int frame) {
    return shows(headless_picture(job, frame));
  }
  /// The same, and fails if the last picture would have passed as well.
  testing::AssertionResult changes_to(int frame, const Image& before) {
    const Image expected = headless_picture(job, frame);
    EXPECT_GT(share_changed(before, expected, subject), 0.004);
    return shows(expected);
  }
  void open_paused() {
    ASSERT_NO_FATAL_FAILURE(open());
    ASSERT_NO_FATAL_FAILURE(pause_at_start());
    ASSERT_TRUE(shows(0));
  }

  TemporaryFolder folder;
  Job job = sampler_job();
  Box readings{{0, 55}, {200, 130}};  ///< A part of the panel, below the word "paused".
  Box subject{{300, 0}, {800, 390}};  ///< Clear of the controls and the timeline.
  std::optional<Desktop> desktop;
  std::optional<ChildProcess> viewer;
};

}  // namespace plab
