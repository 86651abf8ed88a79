#pragma once

#include "runtime/simulation.hpp"

namespace plab {

/// What a caller wants to see of a run as it goes.
struct FrameObserver {
  bool draw = false;   ///< Whether every frame has its draw list. The last always has.
  bool track = false;  ///< Whether every frame has its particles.
  /// Gets each frame from 0 to last_frame(), one for each variant.
  std::function<void(const std::vector<Frame>&)> on_frame{};
  /// If given, it names the frames that have their draw list, and only those have their particles.
  std::function<bool(int)> also_draw{};
};

/// Runs a scene to last_frame() with no window, and returns that frame of each variant. If `csv`
/// names a file, the probes are written to it, even those of a run that fails part of the way.
std::vector<Frame> run_headless(const SimulationFactory& factory, const RunSettings& run,
                                const FrameObserver& observer = {}, const fs::path& csv = {});

}  // namespace plab
