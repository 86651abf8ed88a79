/// \file
/// Parallel loops that allocate nothing, and give one result at any thread count.
#pragma once

#include <cstddef>
#include <functional>
#include <numeric>
#include <vector>

#include "core/parallel.hpp"

namespace plab::tuned {

/// Calls `work(i)` for each i below `count`.
template <class Work>
void for_each_task(std::size_t count, const Work& work) {
  if (count == 1) return work(0);
  parallel_for(count, std::cref(work));  // A reference fits inside a std::function.
}

/// The sum of `work(begin, end)` over the blocks, in their order. `parts` is scratch.
template <class Work>
double sum_of_blocks(std::size_t count, std::size_t size, std::vector<double>& parts,
                     const Work& work) {
  parts.resize((count + size - 1) / size);
  parallel_blocks(count, size, [&](std::size_t begin, std::size_t end) {
    parts[begin / size] = work(begin, end);
  });
  return std::accumulate(parts.begin(), parts.end(), 0.0);
}

/// Resizes a list whose length wavers from step to step, with room to spare if it must grow.
template <class Item>
void resize_with_room(std::vector<Item>& list, std::size_t size) {
  if (size > list.capacity()) list.reserve(size + size / 4 + 64);
  list.resize(size);
}

}  // namespace plab::tuned
