#pragma once

#include <cstddef>
#include <functional>

#pragma GCC visibility push(default)
namespace plab {

/// Caps the threads that parallel_for() uses from now on. 0 means one per core.
void set_thread_count(int count);

/// Calls `work(i)` once for each i below `count`, in any order and on several threads. The result
/// is the same at any thread count as long as each call writes only to its own data. Give each
/// call a block of work: it costs about a microsecond. If a call throws, so does this.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace plab
#pragma GCC visibility pop
