#pragma once

#include <exception>
#include <utility>

#include "runtime/playback/timeline.hpp"
#include "runtime/simulation.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// What the user did once a frame was shown.
struct InputEvent {
  int frame = 0;
  std::vector<Setting> changes{};  ///< Of live parameters.
  std::optional<Drag> drag{};      ///< Holds until the next event.
};

/// Why a run has ended.
struct RunFailure {
  std::string problem;
  std::optional<std::uint32_t> culprit;
  std::exception_ptr error;
  int last_good = -1;    ///< -1 if even frame 0 failed.
  bool located = false;  ///< False while the first bad frame is still being looked for.
};

/// One run of a scene from frame 0, which can give any of its frames. Those that its timeline does
/// not hold, or not for the view that is wanted, are made again: runs repeat bit for bit, so it
/// starts a new Simulation and replays the input.
class SceneRun {
 public:
  SceneRun(SimulationFactory factory, RunSettings settings, std::size_t cap_bytes)
      : factory_{std::move(factory)}, settings_{std::move(settings)}, timeline_{cap_bytes} {}

  /// Works towards a frame for at most about `seconds`, and returns it if it is there. After a
  /// failure, ask for none past the last good one.
  std::shared_ptr<const Frame> wait_for_frame(int number, const FrameOptions& options,
                                              double seconds);
  /// Makes the next wait_for_frame() of this frame draw it anew.
  void expire(int number) { expired_ = number; }
  /// Branches: all that came after the event's frame is forgotten, including a failure.
  void add(InputEvent input);

  /// The settings, with the changes that were made up to a frame.
  RunSettings settings_at(int number) const;
  const Timeline& timeline() const { return timeline_; }
  /// The furthest frame so far.
  int length() const { return length_; }
  /// The frame that the simulation has been asked for, which a replay brings up from 0.
  int position() const { return position_; }
  const std::optional<RunFailure>& failure() const { return failure_; }

 private:
  void send_request(int number, const FrameOptions& options);
  void receive_frame(double seconds);
  void fail(const std::exception& error, bool searchable);

  SimulationFactory factory_;
  RunSettings settings_;
  std::vector<InputEvent> inputs_;
  Timeline timeline_;
  int length_ = 0;
  std::optional<int> expired_;
  std::optional<RunFailure> failure_;
  int known_bad_ = 0;          ///< Where the search for the first bad frame ends.
  bool replay_fails_ = false;  ///< Replays fail too, so the timeline is all there is.

  std::unique_ptr<Simulation> simulation_;
  int position_ = 0;
  std::size_t inputs_sent_ = 0;
  std::optional<FrameOptions> drawing_;  ///< Of the request that is under way, if it draws.
  Stopwatch since_request_;
};

}  // namespace plab
