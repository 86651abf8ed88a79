#include "render/depth_sort.hpp"

#include <hwy/contrib/sort/vqsort.h>

namespace plab {

void sort_depth_keys(std::span<std::uint64_t> keys) {
  if (keys.size() > 1) hwy::Sorter{}(keys.data(), keys.size(), hwy::SortAscending{});
}

}  // namespace plab
