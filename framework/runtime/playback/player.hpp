#pragma once

#include <deque>

#include "runtime/playback/scene_run.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// Which of two variants a slider moves. `both` moves only the left of a pair that differ.
enum class VariantSide { both, left, right };

/// Keeps one or two variants of a scene in step with one clock, and never waits long for them.
class Player {
 public:
  /// Above this many particles, frames come without them unless they are asked for.
  static constexpr std::size_t max_tracked = 4000;

  /// The variants share `timeline_megabytes` for the frames that they keep.
  Player(SimulationFactory factory, const RunSettings& settings, int timeline_megabytes);

  /// Takes in a frame and asks for the next, as time allows. True if there is something new to
  /// show. Returns within a few milliseconds.
  bool update(const Orbit& camera);

  void toggle_pause();
  /// Pauses, and goes forwards or back by this many frames.
  void step(int frames);
  /// Pauses, and goes to this frame, or to one close by if that saves a replay.
  void scrub(int number);
  /// Simulated time over real time, from above 0 to 1.
  void set_speed(double speed);
  /// Starts again from frame 0, with the parameters as they are now.
  void reset();
  /// Gives a parameter a new value. Unless it is live, the scene starts again.
  void change(const Parameter& parameter, VariantSide side = VariantSide::both);
  /// Starts again with a second variant that is a copy of the first, or without the second.
  void toggle_versus();
  /// Starts again with new code and a new preset. What the user has set is kept. If paused, it goes
  /// to the same frame.
  void reload(SimulationFactory factory, const RunSettings& settings);

  /// Frames come with this particle's inspection.
  void inspect(std::optional<std::uint32_t> id);
  /// The next frame comes with its particles.
  void request_particles() { particles_requested_ = true; }
  /// Holds a particle in every variant, and plays; or lets go.
  void set_drag(const std::optional<Drag>& drag);

  /// The frame that is shown of each variant. They are empty until started().
  std::vector<const Frame*> frames() const;
  int number() const { return number_; }
  bool has_particles() const { return shown_options_.track; }
  /// Whether the frames that are shown were asked about this particle.
  bool has_inspected(std::uint32_t id) const { return shown_options_.inspect == id; }
  /// A variant's parameters, with the latest values that were asked for.
  std::vector<Parameter> parameters(std::size_t variant) const;
  const std::deque<SceneRun>& runs() const { return runs_; }
  /// The furthest frame that every variant has reached.
  int length() const;
  /// The share of its way that a replay has come, if one is under way.
  std::optional<double> replayed() const;

  /// Whether frame 0 has come, or has failed to.
  bool started() const { return started_; }
  bool paused() const { return paused_; }
  /// Paused, with no other frame on its way.
  bool is_idle() const { return paused_ && started_ && target_ == number_; }
  /// Whether the last update() left nothing on its way.
  bool is_up_to_date() const { return !pending_; }
  /// Whether the run's last frame has come.
  bool finished() const { return last_frame_ && started_ && number_ >= *last_frame_; }
  double speed() const { return speed_; }
  /// Simulated time over real time, lately.
  double real_time_factor() const { return factor_; }
  /// The earliest failure of a variant, or null.
  const RunFailure* failure() const;
  /// Whether the last good frame before it is shown.
  bool stopped() const;

 private:
  struct Change {
    std::size_t variant;
    Parameter parameter;
  };

  std::vector<RunSettings> current_settings() const;
  void start(const std::vector<RunSettings>& variants);
  void go_to(int number);
  void schedule_frame(const Orbit& camera);
  bool send_input();
  int steps_due();
  bool fetch(double seconds);
  void restart_clock();

  SimulationFactory factory_;
  std::size_t timeline_bytes_;
  std::deque<SceneRun> runs_;
  std::size_t preset_variants_ = 1;  ///< How many the preset itself asks for.
  std::optional<int> last_frame_;
  std::vector<std::shared_ptr<const Frame>> shown_;
  FrameOptions shown_options_;
  int number_ = 0;
  int target_ = 0;
  FrameOptions options_;  ///< Fixed while a frame is on its way, or no frame might ever match.
  bool pending_ = false;
  bool started_ = false;
  bool paused_ = false;

  std::vector<Change> queued_;       ///< They wait for the frame that is on its way.
  std::vector<Change> unconfirmed_;  ///< Not yet in a frame.
  std::optional<Drag> drag_, sent_drag_;
  std::optional<std::uint32_t> inspect_;
  bool redraw_ = false;
  bool many_particles_ = false, particles_requested_ = false;

  Stopwatch since_request_, since_measured_, since_shown_, since_update_;
  double drawing_ = 0;  ///< The longest pause between updates since the last request, in s.
  double speed_ = 1;
  double frames_behind_ = 0;  ///< Frames that the scene was behind the clock at the last request.
  int max_steps_ = 1;         ///< In one request.
  int steps_measured_ = 0;
  double factor_ = 1;
};

}  // namespace plab
