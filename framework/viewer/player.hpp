#pragma once

#include <optional>

#include "scene/simulation.hpp"

namespace plab {

/// Keeps a scene running in step with the clock, and never waits long for it.
class Player {
 public:
  /// Waits for frame 0. Throws InputError and SimulationBroke.
  explicit Player(const Job& job);

  /// Takes in a frame and asks for the next, as time allows. True if there is something new to
  /// show. Returns within a few milliseconds.
  bool update();

  void toggle_pause();
  /// Pauses, and advances by one frame.
  void step();
  /// Starts again from frame 0, with the parameters as they are now.
  void reset();
  /// Gives a parameter a new value. Unless it is live, the scene starts again.
  void change(const Parameter& parameter);

  /// The last good frame. Its parameters have the latest values that were asked for.
  const Frame& frame() const { return frame_; }
  bool paused() const { return paused_; }
  /// Paused, with no other frame on its way.
  bool at_rest() const { return paused_ && single_steps_ == 0 && !advancing_; }
  /// Whether the job's last frame has come.
  bool finished() const { return job_.frames && frame_.number >= *job_.frames && !advancing_; }
  /// Simulated time over real time, lately.
  double real_time_factor() const { return factor_; }
  /// Why the scene has stopped, or "".
  const std::string& problem() const { return problem_; }
  bool ever_broke() const { return ever_broke_; }

  Orbit camera;

 private:
  bool receive();
  void request();
  void stop(const std::exception& error);
  void restart_clock();

  Job job_;
  std::optional<Simulation> simulation_;
  Frame frame_;
  std::vector<Setting> changes_;  ///< Live ones that have yet to be sent.
  std::string problem_;
  bool ever_broke_ = false;
  bool paused_ = false;
  bool advancing_ = false;  ///< The frame on its way has another number.
  int single_steps_ = 0;

  Stopwatch since_request_, since_measured_;
  double owed_ = 0;     ///< Frames that the scene was behind the clock at the last request.
  int most_steps_ = 1;  ///< In one request.
  int steps_measured_ = 0;
  double factor_ = 1;
};

}  // namespace plab
