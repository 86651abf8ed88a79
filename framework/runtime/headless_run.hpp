#pragma once

#include <functional>

#include "runtime/frame.hpp"
#include "runtime/job.hpp"

namespace plab {

/// What a caller wants to see of a run as it goes.
struct Observer {
  bool draw = false;   ///< Whether every frame has its draw list. The last always has.
  bool track = false;  ///< Whether every frame has its particles.
  /// Gets each frame from 0 to last_frame(), one for each variant.
  std::function<void(const std::vector<Frame>&)> on_frame{};
  /// If given, it names the frames that have their draw list, and only those have their particles.
  std::function<bool(int)> also_draw{};
};

/// Where a run with no window ends: at the job's frames, or else its preset's picture time.
int last_frame(const Job& job);

/// Runs a job with no window, and writes its CSV file. Returns the last frame of each variant. If
/// the run fails, the rows up to then are still written.
std::vector<Frame> record(const Job& job, const Observer& observer);

/// The same, for the first variant's last frame alone.
Frame record(const Job& job);

}  // namespace plab
