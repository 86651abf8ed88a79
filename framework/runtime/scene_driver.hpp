#pragma once

#include "runtime/finite_check.hpp"
#include "runtime/frame.hpp"
#include "runtime/ghost.hpp"

namespace plab {

/// Constructs a registered scene, steps it, checks its numbers and describes its frames. Every
/// Simulation has one behind it, in its own process or in a child.
class SceneDriver {
 public:
  /// `ghosts` is the folder of traces, or empty. `before_step` is called before each step.
  SceneDriver(std::string name, std::uint64_t seed, fs::path ghosts,
              std::function<void()> before_step = {});

  /// The first request constructs the scene. InputError and SimulationError become replies, and
  /// any other exception from the scene passes through.
  Reply answer(const Request& request);

 private:
  void start(const std::vector<Setting>& settings);
  void compare_with_ghost(int number);
  void advance(const Request& request);
  std::optional<BadValue> describe(const Request& request, Frame& frame) const;
  void inspect(std::uint32_t id, Frame& frame) const;

  std::string name_;
  std::uint64_t seed_;
  fs::path ghosts_;
  std::function<void()> before_step_;
  std::optional<Ghost> ghost_;
  std::string ghost_problem_;
  std::optional<Setup> setup_;
  std::unique_ptr<Scene> scene_;
  int number_ = 0;
};

}  // namespace plab
