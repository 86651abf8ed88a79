#pragma once

#include "runtime/child_process_simulation.hpp"
#include "support/stopwatch.hpp"
#include "viewer/mouse_controller.hpp"
#include "viewer/scene_loader.hpp"

namespace plab {

/// The scene that a window has open, and the one that is on its way. It knows no OpenGL.
class Session {
 public:
  /// Waits for frame 0. Unless saves are watched, throws InputError and SimulationError.
  explicit Session(const Job& job);

  /// True if there is something new to show. Returns within a few milliseconds.
  bool update();

  /// Opens a scene or preset once it is built. If that fails, the present scene goes on.
  void open(const std::string& name, bool reference);
  /// Saves the sliders and the camera as a new preset.
  void save(bool presenting, bool panels);
  /// Clears the last message. False if there was none.
  bool dismiss_message();

  const Job& job() const { return open_->job; }
  Player& player() { return open_->player; }
  MouseController& mouse() { return open_->mouse; }
  Orbit& orbit() { return open_->orbit; }
  /// How many scenes have been opened before this one.
  int generation() const { return generation_; }
  bool ever_failed() const { return ever_failed_; }

  /// The speed, the messages and the selection.
  OverlayState status();
  /// For the window's title, such as "paused at frame 3".
  Strings state();

 private:
  struct OpenScene {
    explicit OpenScene(Job given) : job{std::move(given)} {}

    Job job;
    FileWatcher watcher{job.reload.sources};
    Player player{child_process_factory(job.host_config), job.run, job.window.timeline_megabytes};
    Orbit orbit = job.run.preset.camera;
    MouseController mouse{player, orbit};
  };

  struct LoadRequest {
    std::string name;
    bool reference;
  };

  void load(const std::string& name, bool reference, bool reloading);
  bool poll_loader();
  bool switch_to_next();
  bool report_failure();

  std::unique_ptr<OpenScene> open_, next_;
  std::optional<SceneLoader> loader_;
  std::optional<LoadRequest> waiting_;  ///< To be loaded when the loader is done.
  bool reloading_ = false;
  std::string info_, error_;
  Stopwatch since_info_;
  std::string reported_;  ///< The failure that has been printed.
  int generation_ = 0;
  bool ever_failed_ = false;
};

}  // namespace plab
