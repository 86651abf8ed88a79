#pragma once

#include "scene/frame.hpp"
#include "scene/job.hpp"

namespace plab {

/// Runs a job with no window, for its frames or else its preset's picture time, and writes its CSV
/// file. Returns the last frame. If the simulation breaks, the rows up to then are still written.
Frame record(const Job& job);

}  // namespace plab
