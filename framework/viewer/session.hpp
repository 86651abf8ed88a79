#pragma once

#include "support/stopwatch.hpp"
#include "viewer/hand.hpp"
#include "viewer/loader.hpp"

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
  bool dismiss();

  const Job& job() const { return open_->job; }
  Player& player() { return open_->player; }
  Hand& hand() { return open_->hand; }
  Orbit& orbit() { return open_->orbit; }
  /// How many scenes have been opened before this one.
  int generation() const { return generation_; }
  bool ever_broke() const { return ever_broke_; }

  /// The pace, the messages and the selection.
  Status status();
  /// For the window's title: "paused at frame 3", say.
  Strings state();

 private:
  struct Opened {
    explicit Opened(Job given) : job{std::move(given)} {}

    Job job;
    Player player{job};
    Orbit orbit = job.preset.camera;
    Hand hand{player, orbit};
  };

  struct Wish {
    std::string name;
    bool reference;
  };

  void load(const std::string& name, bool reference, bool again);
  bool take_job();
  bool take_next();
  bool follow_breakdown();

  std::unique_ptr<Opened> open_, next_;
  std::optional<Loader> loader_;
  std::optional<Wish> waiting_;  ///< To be loaded when the loader is done.
  bool reloading_ = false;
  SaveWatcher watcher_;
  std::string news_, failure_;
  Stopwatch since_news_;
  std::string reported_;  ///< The breakdown that has been printed.
  int generation_ = 0;
  bool ever_broke_ = false;
};

}  // namespace plab
