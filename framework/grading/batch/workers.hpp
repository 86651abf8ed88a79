#pragma once

#include <functional>

#include "core/files.hpp"
#include "platform/process.hpp"

namespace plab {

/// Calls `work(i)` for each i below `count`, in order of starting, on so many threads (0 is one for
/// each core). parallel_for() deals in blocks, and stops at the number of cores, which suits no
/// work that waits on other programs. If a call throws, no more start, and this throws.
void run_on_threads(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace plab
