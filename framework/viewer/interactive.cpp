#include "viewer/interactive.hpp"

#include <fmt/format.h>

#include <deque>

#include "core/error.hpp"
#include "platform/system.hpp"
#include "support/stopwatch.hpp"
#include "viewer/controls.hpp"
#include "viewer/key_help.hpp"
#include "viewer/orbit_control.hpp"
#include "viewer/scene_browser.hpp"
#include "viewer/screen.hpp"
#include "viewer/session.hpp"
#include "viewer/window.hpp"

namespace plab {
namespace {

constexpr double degrees_per_key = 5;
constexpr double slowest_speed = 1.0 / 16;
/// A window with nothing new is still drawn this often, in s, in case it has been uncovered.
constexpr double idle_seconds = 0.5;

/// Whether a key that is held down acts again and again.
bool repeats(Key key) {
  constexpr std::array keys{Key::n,  Key::period, Key::comma, Key::left, Key::right,
                            Key::up, Key::down,   Key::plus,  Key::minus};
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

class Viewer {
 public:
  explicit Viewer(const Job& job)
      : session_{job},
        window_{job.window.size, title(), job.window.scale},
        presenting_{job.run.preset.present},
        ghost_shown_{job.window.ghost_shown},
        panels_{job.run.preset.panels},
        full_screen_{job.window.full_screen} {
    apply_full_screen();
  }

  int run() {
    // ImGui needs a second frame to settle after input.
    int frames_to_draw = 2;
    while (open_) {
      if (handle_input()) frames_to_draw = 2;
      // A new window would take the repeats of a key that is still held for new keystrokes.
      if (full_screen_ != window_.is_full_screen() && held_ == Key::other) apply_full_screen();
      const bool fresh = session_.update();
      if (session_.generation() != generation_) on_scene_opened();
      if (fresh || frames_to_draw > 0 || since_drawn_.seconds() > idle_seconds) draw();
      frames_to_draw = std::max(frames_to_draw - 1, 0);
      window_.set_title(title());
      // A run of a set length ends by itself. Ctrl-C in `watch` reaches only the parent.
      if (player().finished() || (session_.job().run.frames && player().stopped()) ||
          (session_.job().reload.watching && parent_process_id() != parent_)) {
        open_ = false;
      }
    }
    const std::string problem{trim(printable(screen_->problem()))};
    if (!problem.empty()) fmt::print(stderr, "plab: {}\n", problem);
    return session_.ever_failed() || !problem.empty() ? exit_failed : exit_done;
  }

 private:
  Player& player() { return session_.player(); }
  Backdrop backdrop() { return player().frames()[0]->draw_list.backdrop; }

  std::string title() {
    const std::string state = join(session_.state(), ", ");
    return "plab: " + printable(session_.job().run.preset.scene) +
           (state.empty() ? "" : " (" + state + ")");
  }

  void on_scene_opened() {
    generation_ = session_.generation();
    presenting_ = presenting_ || session_.job().run.preset.present;
    panels_ = session_.job().run.preset.panels;
    side_ = VariantSide::both;
    screen_->reset();
  }

  /// The window gets a new context, so all that lives in the old one goes first.
  void apply_full_screen() {
    screen_.reset();
    composition_.reset();
    pointer_ = {};
    window_.set_full_screen(full_screen_);
    screen_.emplace(is_software_renderer() ? Quality::fast : Quality::fine);
  }

  /// The controls see the mouse once a frame, so a press or a release gets a frame to itself.
  bool handle_input() {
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
    const bool in_scene =
        !screen_->has_mouse() && !browser_ && pointer_.position != MouseState{}.position;
    switch (event.kind) {
      case Event::Kind::close:
        open_ = false;
        break;
      case Event::Kind::key:
        if (std::exchange(held_, event.key) != event.key || repeats(event.key)) press(event.key);
        break;
      case Event::Kind::key_up:
        if (held_ == event.key) held_ = Key::other;
        break;
      case Event::Kind::focus_lost:
        held_ = Key::other;
        break;
      case Event::Kind::move:
        pointer_.position = event.mouse;
        session_.mouse().move(event.mouse);
        break;
      case Event::Kind::press:
        pointer_.down.at(event.button) = true;
        if (!std::exchange(help_shown_, false) && in_scene && composition_) {
          session_.mouse().press(pointer_.position, event.button, *composition_);
        }
        break;
      case Event::Kind::release:
        pointer_.down.at(event.button) = false;
        session_.mouse().release();
        break;
      case Event::Kind::wheel:
        pointer_.notches += event.notches;
        if (!screen_->has_mouse()) zoom(session_.orbit(), event.notches, backdrop());
        break;
      case Event::Kind::expose:
        break;
    }
  }

  void press(Key key) {
    if (key == Key::q) open_ = false;
    if (browser_) {
      browser_->press(key);
      return open_browser_choice();
    }
    press_time_key(key);
    press_camera_key(key);
    if (key == Key::escape) on_escape();
    if (key == Key::h || key == Key::tab) panels_ = !panels_;
    if (key == Key::help) help_shown_ = !help_shown_;
    if (key == Key::g) ghost_shown_ = !ghost_shown_;
    if (key == Key::p) presenting_ = !presenting_;
    if (key == Key::f) full_screen_ = !full_screen_;
    if (key == Key::s) session_.save(presenting_, panels_);
    if (key == Key::b) {
      help_shown_ = false;
      browser_.emplace(session_.job().reload, session_.job().run.reference);
    }
    if (key == Key::v) {
      player().toggle_versus();
      side_ = VariantSide::right;
    }
  }

  void press_time_key(Key key) {
    if (key == Key::space) player().toggle_pause();
    if (key == Key::n || key == Key::period) player().step(1);
    if (key == Key::comma) player().step(-1);
    if (key == Key::home) player().scrub(0);
    if (key == Key::end) player().scrub(player().length());
    if (key == Key::r) player().reset();
    if (key == Key::m)
      player().set_speed(player().speed() > slowest_speed ? player().speed() / 2 : 1);
  }

  void press_camera_key(Key key) {
    Orbit& orbit = session_.orbit();
    if (key == Key::c) orbit = session_.job().run.preset.camera;
    if (key == Key::left) turn(orbit, -degrees_per_key, 0, backdrop());
    if (key == Key::right) turn(orbit, degrees_per_key, 0, backdrop());
    if (key == Key::up) turn(orbit, 0, degrees_per_key, backdrop());
    if (key == Key::down) turn(orbit, 0, -degrees_per_key, backdrop());
    if (key == Key::plus) zoom(orbit, 1, backdrop());
    if (key == Key::minus) zoom(orbit, -1, backdrop());
  }

  /// Escape undoes one thing, and quits only if there is none.
  void on_escape() {
    if (std::exchange(help_shown_, false) || session_.dismiss_message()) return;
    if (session_.mouse().selection()) return session_.mouse().select(std::nullopt);
    if (std::exchange(full_screen_, false)) return;
    open_ = std::exchange(presenting_, false);
  }

  void open_browser_choice() {
    if (!browser_->closed()) return;
    if (const CatalogueEntry* entry = browser_->chosen())
      session_.open(entry->name, browser_->reference());
    browser_.reset();
  }

  /// In a presentation the controls come when the mouse touches their edge, and go when it leaves.
  void update_control_visibility(Size size) {
    if (!presenting_ || !composition_ || pointer_.position == MouseState{}.position) {
      sliders_shown_ = timeline_shown_ = !presenting_;
      return;
    }
    if (pointer_.down[0] || pointer_.down[1]) return;
    const glm::vec2 at = pointer_.position;
    const float edge = 0.04F * size.y;
    const float timeline_top =
        composition_->free.high.y - composition_->painter.scaled(timeline_height) - edge;
    sliders_shown_ =
        at.x < edge ||
        (sliders_shown_ && (at.x < composition_->controls.high.x || screen_->has_mouse()));
    timeline_shown_ =
        !sliders_shown_ && (at.y > size.y - edge || (timeline_shown_ && at.y > timeline_top));
  }

  Key draw_all_controls(const Theme& theme, Size size) {
    if (help_shown_) draw_key_help(theme, size);
    if (browser_) browser_->draw(theme, size);
    if (browser_ || help_shown_ || !panels_) return Key::other;
    const Key first =
        sliders_shown_ ? draw_controls(theme, player(), side_, composition_->controls) : Key::other;
    const Key second =
        timeline_shown_ ? draw_timeline(theme, player(), session_.job().window.timeline_megabytes,
                                        composition_->free)
                        : Key::other;
    return first == Key::other ? second : first;
  }

  void draw() {
    const Size size = window_.size();
    update_control_visibility(size);
    OverlayState status = session_.status();
    status.panels = panels_;
    status.presenting = presenting_;
    status.ghost = ghost_shown_;
    status.density = window_.density();
    status.footer = panels_ && timeline_shown_ ? timeline_height + 7 : 0;
    composition_ = screen_->begin(size, session_.job().run, player().frames(), session_.orbit(),
                                  status, pointer_, std::exchange(since_drawn_, {}).seconds());
    pointer_.notches = 0;
    // The browser hides the scene, and need not wait for it on a slow machine.
    if (browser_) {
      Screen::clear({size});
    } else {
      screen_->draw_scenes({size});
    }
    const Key pressed = draw_all_controls(composition_->painter.theme(), size);
    screen_->end();
    window_.present();
    if (browser_) open_browser_choice();
    if (pressed != Key::other) press(pressed);
  }

  const int parent_ = parent_process_id();
  Session session_;
  Window window_;
  std::optional<Screen> screen_;
  std::optional<Composition> composition_;  ///< The last one.
  std::optional<SceneBrowser> browser_;
  std::deque<Event> events_;
  MouseState pointer_;
  Key held_ = Key::other;
  Stopwatch since_drawn_;
  VariantSide side_ = VariantSide::both;
  int generation_ = 0;
  bool presenting_, ghost_shown_, panels_, full_screen_;
  bool sliders_shown_ = false, timeline_shown_ = false, help_shown_ = false;
  bool open_ = true;
};

}  // namespace

int run_in_window(const Job& job) {
  return Viewer{job}.run();
}

}  // namespace plab
