#pragma once

#include <thread>

#include "core/files.hpp"
#include "platform/process.hpp"
#include "render/image.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// Waits for a condition. The limit is there only so that a failing test ends.
template <class Condition>
bool eventually(const Condition& holds) {
  for (const Stopwatch waiting; waiting.seconds() < 60;) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{30});
  }
  return false;
}

/// An X server of the test's own, with no window manager.
class Desktop {
 public:
  explicit Desktop(Size size, const Strings& options = {})
      : size_{size}, server_{command(options)} {
    const std::string& number = server_.result().report;
    eventually([&] { return !server_.pump(0.05) || number.ends_with('\n'); });
    if (number.empty()) throw std::runtime_error{"Xvfb did not start: " + server_.result().output};
    display_ = ":" + std::string{trim(number)};
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() { server_.stop(); }

  const std::string& display() const { return display_; }

  /// Runs xdotool with these words, and returns what it printed.
  std::string xdotool(const std::string& words) const {
    return std::string{
        trim(run_captured({split("xdotool " + words, ' '), {"DISPLAY=" + display_}}).output)};
  }

  Image screenshot() const {
    // The file ends with the pixels, each as blue, green, red and a spare byte.
    const std::string file = read_file(folder_.path() / "Xvfb_screen0", 64 << 20);
    Image image{size_, std::vector<std::uint8_t>(std::size_t{3} * size_.x * size_.y)};
    const char* pixels = file.data() + file.size() - image.bytes.size() / 3 * 4;
    for (std::size_t i = 0; i < image.bytes.size(); ++i) {
      image.bytes[i] = pixels[i / 3 * 4 + 2 - i % 3];
    }
    return image;
  }

 private:
  Command command(const Strings& options) const {
    // -r stops keys from repeating, as they would if a busy machine delayed their release.
    Command command{{"Xvfb", "-displayfd", std::to_string(report_descriptor), "-nolisten", "tcp",
                     "-noreset", "-r", "-nocursor", "-fbdir", folder_.path(), "-screen", "0",
                     std::to_string(size_.x) + "x" + std::to_string(size_.y) + "x24"}};
    command.arguments.insert(command.arguments.end(), options.begin(), options.end());
    return command;
  }

  Size size_;
  TemporaryFolder folder_;
  ChildProcess server_;
  std::string display_;
};

}  // namespace plab
