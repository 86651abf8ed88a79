/// \file
/// Arrays for the inner loops. On pages of 4 kB, a large one spends much of its time looking up
/// addresses.
#pragma once

#include <sys/mman.h>

#include <memory>
#include <new>
#include <vector>

namespace plab::tuned {

/// Starts on a line of the cache, so that no aligned vector straddles two. It asks Linux for pages
/// of 2 MB, as Embree does for its tree. A refusal only costs time.
template <class Item>
struct OnLargePages {
  using value_type = Item;  // NOLINT(readability-identifier-naming): the standard's name.

  static constexpr std::align_val_t line{64};

  OnLargePages() = default;
  template <class Other>
  explicit OnLargePages(const OnLargePages<Other>& /*other*/) {}

  Item* allocate(std::size_t count) {
    Item* items = static_cast<Item*>(::operator new(count * sizeof(Item), line));
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = 2 << 20;
    void* start = items;
    std::size_t bytes = count * sizeof(Item);
    if (std::align(page, page, start, bytes) != nullptr)
      madvise(start, bytes / page * page, MADV_HUGEPAGE);
#endif
    return items;
  }
  void deallocate(Item* items, std::size_t /*count*/) {
    ::operator delete(items, line);
  }
  bool operator==(const OnLargePages&) const = default;
};

template <class Item>
using LargeVector = std::vector<Item, OnLargePages<Item>>;

}  // namespace plab::tuned
