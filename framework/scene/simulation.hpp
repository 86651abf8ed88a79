#pragma once

#include <optional>
#include <stdexcept>

#include "core/process.hpp"
#include "scene/wire.hpp"

namespace plab {

/// A scene that takes longer than this over one frame counts as hung.
inline constexpr int max_frame_seconds = 20;

/// The scene's code crashed, hung, flooded its output or gave NaN. Exit status 1.
class SimulationBroke : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  bool unsound = false;                  ///< Whether it was a NaN or a blow-up.
  std::optional<std::uint32_t> culprit;  ///< The particle that had it, if one did.
};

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
  /// SimulationBroke.
  std::optional<Frame> receive(double seconds);
  /// Waits for the requested frame.
  Frame receive();

 private:
  void relay_output();

  Hosted hosted_;
  Child child_;
  KnownMeshes known_;
  bool busy_ = false;
  bool muted_ = false;
  std::size_t printed_before_ = 0;
  std::size_t relayed_ = 0;
};

}  // namespace plab
