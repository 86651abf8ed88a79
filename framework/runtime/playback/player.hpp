#pragma once

#include <deque>

#include "runtime/playback/take.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// Which of two variants a slider moves. `both` moves only the left of a pair that differ.
enum class Side { both, left, right };

/// Keeps one or two variants of a scene in step with one clock, and never waits long for them.
class Player {
 public:
  /// Above this many particles, frames come without them unless they are asked for.
  static constexpr std::size_t most_tracked = 4000;

  explicit Player(const Job& job);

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
  void change(const Parameter& parameter, Side side = Side::both);
  /// Starts again with a second variant that is a copy of the first, or without the second.
  void toggle_versus();
  /// Starts again with new code and a new preset. What the user has set is kept. If paused, it goes
  /// to the same frame.
  void reload(const Job& job);

  /// Frames come with this particle's inspection.
  void inspect(std::optional<std::uint32_t> id);
  /// The next frame comes with its particles.
  void ask_for_particles() { particles_asked_ = true; }
  /// Holds a particle in every variant, and plays; or lets go.
  void hold(const std::optional<Drag>& drag);

  /// The frame that is shown of each variant. They are empty until started().
  std::vector<const Frame*> frames() const;
  int number() const { return number_; }
  bool has_particles() const { return shown_view_.track; }
  /// Whether the frames that are shown were asked about this particle.
  bool has_inspected(std::uint32_t id) const { return shown_view_.inspect == id; }
  /// A variant's parameters, with the latest values that were asked for.
  std::vector<Parameter> parameters(std::size_t variant) const;
  const std::deque<Take>& takes() const { return takes_; }
  /// The furthest frame that every variant has reached.
  int length() const;
  /// The share of its way that a replay has come, if one is under way.
  std::optional<double> replayed() const;

  /// Whether frame 0 has come, or has failed to.
  bool started() const { return started_; }
  bool paused() const { return paused_; }
  /// Paused, with no other frame on its way.
  bool at_rest() const { return paused_ && started_ && goal_ == number_; }
  /// Whether the last update() left nothing on its way.
  bool is_up_to_date() const { return !pending_; }
  /// Whether the job's last frame has come.
  bool finished() const { return last_frame_ && started_ && number_ >= *last_frame_; }
  double speed() const { return speed_; }
  /// Simulated time over real time, lately.
  double real_time_factor() const { return factor_; }
  /// The earliest breakdown of a variant, or null.
  const Breakdown* breakdown() const;
  /// Whether the last good frame before it is shown.
  bool stopped() const;

 private:
  struct Change {
    std::size_t variant;
    Parameter parameter;
  };

  std::vector<Job> present_jobs() const;
  void start(const std::vector<Job>& jobs);
  void go_to(int number);
  void plan(const Orbit& camera);
  bool give_cues();
  int steps_due();
  bool fetch(double seconds);
  void restart_clock();

  std::deque<Take> takes_;
  std::size_t preset_variants_ = 1;  ///< How many the job itself asks for.
  std::optional<int> last_frame_;
  std::vector<std::shared_ptr<const Frame>> shown_;
  View shown_view_;
  int number_ = 0;
  int goal_ = 0;
  View view_;  ///< It stays as it is while a frame is on its way, or that might never serve.
  bool pending_ = false;
  bool started_ = false;
  bool paused_ = false;

  std::vector<Change> queued_;  ///< They wait for the frame that is on its way.
  std::vector<Change> asked_;   ///< Not yet in a frame.
  std::optional<Drag> held_, cued_drag_;
  std::optional<std::uint32_t> inspect_;
  bool redraw_ = false;
  bool many_particles_ = false, particles_asked_ = false;

  Stopwatch since_request_, since_measured_, since_shown_, since_update_;
  double drawing_ = 0;  ///< The longest pause between updates since the last request, in s.
  double speed_ = 1;
  double owed_ = 0;     ///< Frames that the scene was behind the clock at the last request.
  int most_steps_ = 1;  ///< In one request.
  int steps_measured_ = 0;
  double factor_ = 1;
};

}  // namespace plab
