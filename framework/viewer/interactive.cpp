#include "viewer/interactive.hpp"

#include <fmt/format.h>

#include <deque>

#include "core/error.hpp"
#include "render/renderer.hpp"
#include "viewer/controls.hpp"
#include "viewer/gui.hpp"
#include "viewer/orbit_control.hpp"
#include "viewer/screen.hpp"
#include "viewer/window.hpp"

namespace plab {
namespace {

constexpr double degrees_per_key = 5;
constexpr double degrees_per_height = 200;  ///< Of a drag across the window.
/// A window with nothing new is still drawn this often, in s, in case it has been uncovered.
constexpr double idle_seconds = 0.5;

class Viewer {
 public:
  explicit Viewer(const Job& job)
      : job_{job},
        player_{job},
        window_{{job.width, job.height}, title()},
        screen_{is_software_renderer() ? Quality::fast : Quality::fine},
        orbit_{job.preset.camera},
        camera_{orbit_, window_.size()} {}

  int run() {
    // ImGui needs a second frame to settle after input.
    int frames_to_draw = 2;
    while (open_) {
      if (take_input()) frames_to_draw = 2;
      player_.camera = orbit_;
      const bool fresh = player_.update();
      if (fresh || frames_to_draw > 0 || since_drawn_.seconds() > idle_seconds) draw();
      frames_to_draw = std::max(frames_to_draw - 1, 0);
      window_.set_title(title());
      // A run of a set length has nobody to wait for.
      if (player_.finished() || (job_.frames && !player_.problem().empty())) open_ = false;
    }
    return player_.ever_broke() ? exit_failed : exit_done;
  }

 private:
  Backdrop backdrop() const { return player_.frame().draw_list.backdrop; }

  std::string title() const {
    const std::string name = "plab: " + printable(job_.preset.scene);
    const int number = player_.frame().number;
    if (!player_.problem().empty()) return fmt::format("{} (stopped at frame {})", name, number);
    return player_.at_rest() ? fmt::format("{} (paused at frame {})", name, number) : name;
  }

  Status status() const {
    if (!player_.problem().empty()) {
      return {panels_, "stopped", player_.problem() + "\nPress R to start again."};
    }
    if (player_.paused()) return {panels_, "paused"};
    const double factor = player_.real_time_factor();
    return {panels_, factor < 0.9 ? fmt::format("{:.2f} × real time", factor) : ""};
  }

  /// The controls see the mouse once a frame, so a press or a release gets a frame to itself.
  bool take_input() {
    for (const Event& event : window_.events()) events_.push_back(event);
    const bool any = !events_.empty();
    for (bool first = true; !events_.empty(); first = false) {
      const Event event = events_.front();
      const bool button = event.kind == Event::Kind::press || event.kind == Event::Kind::release;
      if (button && !first) break;
      events_.pop_front();
      handle(event);
      if (button) break;
    }
    return any;
  }

  void handle(const Event& event) {
    switch (event.kind) {
      case Event::Kind::close:
        open_ = false;
        break;
      case Event::Kind::key:
        press(event.key);
        break;
      case Event::Kind::move:
        if (moving_camera_) drag(event.mouse - pointer_.position);
        pointer_.position = event.mouse;
        break;
      case Event::Kind::press:
      case Event::Kind::release:
        pointer_.down.at(event.button) = event.kind == Event::Kind::press;
        moving_camera_ = event.kind == Event::Kind::press && !screen_.has_mouse() &&
                         pointer_.position != Pointer{}.position;
        break;
      case Event::Kind::wheel:
        pointer_.notches += event.notches;
        if (!screen_.has_mouse()) zoom(orbit_, event.notches, backdrop());
        break;
      case Event::Kind::expose:
        break;
    }
  }

  void drag(glm::vec2 pixels) {
    if (pointer_.down[1]) return pan(orbit_, camera_, pixels, backdrop());
    const Vec2 degrees = degrees_per_height * Vec2{pixels / camera_.size.y};
    turn(orbit_, -degrees.x, degrees.y, backdrop());
  }

  void press(Key key) {
    if (key == Key::space) player_.toggle_pause();
    if (key == Key::n || key == Key::period) player_.step();
    if (key == Key::r) player_.reset();
    if (key == Key::h || key == Key::tab) panels_ = !panels_;
    if (key == Key::q || key == Key::escape) open_ = false;
    if (key == Key::c) orbit_ = job_.preset.camera;
    if (key == Key::left) turn(orbit_, -degrees_per_key, 0, backdrop());
    if (key == Key::right) turn(orbit_, degrees_per_key, 0, backdrop());
    if (key == Key::up) turn(orbit_, 0, degrees_per_key, backdrop());
    if (key == Key::down) turn(orbit_, 0, -degrees_per_key, backdrop());
    if (key == Key::plus) zoom(orbit_, 1, backdrop());
    if (key == Key::minus) zoom(orbit_, -1, backdrop());
  }

  void draw() {
    const Size size = window_.size();
    Status shown = status();
    shown.presenting = job_.preset.present;
    const Composition composition =
        screen_.begin(size, job_, {&player_.frame()}, orbit_, shown, pointer_,
                      std::exchange(since_drawn_, {}).seconds());
    pointer_.notches = 0;
    camera_ = composition.panes[0].camera;
    screen_.draw_scenes({size});
    if (panels_ && !shown.presenting) {
      draw_key_help(composition.painter, composition.free);
      press(draw_controls(composition.painter.theme(), player_, composition.controls));
    }
    screen_.end();
    window_.present();
  }

  Job job_;
  Player player_;
  Window window_;
  Screen screen_;
  Orbit orbit_;
  Camera camera_;  ///< Of the last picture.
  std::deque<Event> events_;
  Pointer pointer_;
  Stopwatch since_drawn_;
  bool moving_camera_ = false;
  bool panels_ = true;
  bool open_ = true;
};

}  // namespace

int run_in_window(const Job& job) {
  return Viewer{job}.run();
}

}  // namespace plab
