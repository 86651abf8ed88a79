/// \file
/// Putting particles in the order of their cells, so that neighbours lie together in memory.
#pragma once

#include <cstdint>
#include <span>

#include "common/blocks.hpp"

namespace plab::tuned {

/// A stable counting sort. Cell c holds `order[starts[c]]` up to `order[starts[c + 1]]`.
struct CellSort {
  std::vector<std::uint32_t> cells, starts, order;

  /// `cell_of(i)` is below `cell_count`, and is called on several threads.
  template <class CellOf>
  void sort(std::size_t count, std::size_t cell_count, const CellOf& cell_of) {
    resize_with_room(cells, count);
    resize_with_room(order, count);
    resize_with_room(starts, cell_count + 1);
    parallel_blocks(count, 8192, [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) cells[i] = cell_of(i);
    });
    std::fill(starts.begin(), starts.end(), 0);
    for (const std::uint32_t cell : cells) ++starts[cell];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::size_t i = count; i-- > 0;) order[--starts[cells[i]]] = i;
  }
};

}  // namespace plab::tuned
