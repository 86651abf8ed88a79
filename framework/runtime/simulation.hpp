#pragma once

#include <optional>

#include "platform/process.hpp"
#include "runtime/wire.hpp"
#include "scene/simulation_error.hpp"

namespace plab {

/// A scene that takes longer than this over one frame counts as hung.
inline constexpr int max_frame_seconds = 20;

/// A scene running in a process of its own, where a student's code can harm nothing else. What
/// that code prints goes to standard error, up to a limit. To reset a scene, make a new Simulation.
class Simulation {
 public:
  /// Starts the scene with the job's settings, and requests frame 0.
  explicit Simulation(const Job& job, bool track = false);

  /// Asks for a later frame. `request.changes` may name live parameters only. Needs `!busy()`.
  void request(const Request& request);
  /// Whether a requested frame has yet to be received.
  bool busy() const { return busy_; }

  /// Whether what the code prints is thrown away, as for frames that have been seen before.
  void mute(bool muted) { muted_ = muted; }

  /// The requested frame, if it comes within `seconds`. Throws InputError for a bad setting, and
  /// SimulationError.
  std::optional<Frame> receive(double seconds);
  /// Waits for the requested frame.
  Frame receive();

 private:
  void relay_output();

  HostConfig hosted_;
  ChildProcess child_;
  KnownMeshes known_;
  bool busy_ = false;
  bool muted_ = false;
  std::size_t printed_before_ = 0;
  std::size_t relayed_ = 0;
};

}  // namespace plab
