#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#pragma GCC visibility push(default)
namespace plab {

/// Caps the threads that parallel_for() uses from now on. 0 means one per core.
void set_thread_count(int count);

/// Calls `work(i)` once for each i below `count`, in any order and on several threads. The result
/// is the same at any thread count as long as each call writes only to its own data. Give each
/// call a block of work: it costs about a microsecond. If calls throw, this throws the exception
/// of the one with the lowest i.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// Splits the indices below `count` into blocks of `block_size`, which must be positive, and calls
/// `work(begin, end)` for each block on several threads. The last block may be shorter. The blocks
/// do not depend on the number of threads, and the loop allocates no memory.
template <class Work>
void parallel_blocks(std::size_t count, std::size_t block_size, const Work& work) {
  const auto run_block = [&](std::size_t block) {
    work(block * block_size, std::min(count, (block + 1) * block_size));
  };
  const std::size_t blocks = (count + block_size - 1) / block_size;
  if (blocks == 1) return run_block(0);
  parallel_for(blocks, std::cref(run_block));  // A reference fits inside a std::function.
}

}  // namespace plab
#pragma GCC visibility pop
