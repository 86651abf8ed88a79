#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "runtime/frame.hpp"
#include "runtime/settings.hpp"
#include "scene/simulation_error.hpp"

namespace plab {

/// A running scene, which is asked for one frame at a time. To reset a scene, make a new one.
/// The implementations are in child_process_simulation.hpp and in_process_simulation.hpp.
class Simulation {
 public:
  Simulation() = default;
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  virtual ~Simulation() = default;

  /// Asks for a frame. Start with first_request(); later changes may name live parameters only.
  /// Needs `!busy()`.
  void request(const Request& request);
  /// Whether a requested frame has yet to be received.
  bool busy() const { return busy_; }

  /// The requested frame, if it comes within `seconds`. Throws InputError for a bad setting, and
  /// SimulationError.
  std::optional<Frame> receive(double seconds);
  /// Waits for the requested frame.
  Frame receive();

  /// Discards what the scene prints, if that is possible. It suits frames that were seen before.
  virtual void mute(bool /*muted*/) {}

 private:
  virtual void send(const Request& request) = 0;
  /// The reply to the last request, if it comes within `seconds`. Throws SimulationError if it
  /// will never come.
  virtual std::optional<Reply> poll(double seconds) = 0;

  bool busy_ = false;
};

/// Makes a simulation, and so decides where the scene runs. It may throw InputError.
using SimulationFactory = std::function<std::unique_ptr<Simulation>(const RunSettings&)>;

/// The request for frame 0, which constructs the scene with the run's settings.
inline Request first_request(const RunSettings& run, bool track = false) {
  return {.changes = run.preset.settings, .camera = run.preset.camera, .track = track};
}

}  // namespace plab
