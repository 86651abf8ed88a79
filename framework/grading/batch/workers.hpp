#pragma once

#include <functional>

namespace plab {

/// Calls `work(i)` for each i below `count`, in order, on that many `threads` (0 is one for each
/// core). It suits work that waits for other programs, unlike parallel_for(), which hands out
/// blocks and uses at most one thread for each core. If a call throws, no more start, and this
/// throws.
void run_on_threads(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace plab
