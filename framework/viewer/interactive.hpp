#pragma once

#include "runtime/job.hpp"

namespace plab {

/// Runs a job in a window until that is closed, and returns the exit status. A bad setting, or a
/// scene that breaks before its first frame, throws before any window opens. Throws NoGraphics.
int run_in_window(const Job& job);

}  // namespace plab
