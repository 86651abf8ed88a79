#include "render/depth_sort.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace plab {
namespace {

using SortKeys = std::span<std::uint64_t>;
using ByteCounts = std::array<std::uint32_t, 256>;

/// This many keys fit in a processor's own cache.
constexpr std::size_t cached_keys = 1 << 14;

std::uint32_t rank_of(std::uint64_t key) {
  return static_cast<std::uint32_t>(key >> 32U);
}

template <unsigned place>
std::uint8_t byte_of(std::uint64_t key) {
  return static_cast<std::uint8_t>(key >> (32 + 8 * place));
}

/// Distributes the keys by this byte of the rank, and then by the higher ones. Into 32 bits, a key
/// leaves just its item.
template <unsigned place, std::size_t bytes>
void scatter_by_byte(std::array<ByteCounts, bytes>& counts, SortKeys keys, SortKeys scratch,
                     std::uint32_t* items) {
  ByteCounts& next = counts[place];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
  if constexpr (place + 1 == bytes) {
#pragma GCC unroll 4
    for (const std::uint64_t key : keys) items[next[byte_of<place>(key)]++] = item_of(key);
  } else {
#pragma GCC unroll 4
    for (const std::uint64_t key : keys) scratch[next[byte_of<place>(key)]++] = key;
    scatter_by_byte<place + 1>(counts, scratch.first(keys.size()), keys, items);
  }
}

/// Sorts keys whose ranks differ only in their lowest `bytes`.
template <std::size_t bytes>
void sort_by_bytes(SortKeys keys, SortKeys scratch, std::uint32_t* items) {
  constexpr std::size_t items_per_line = 16;
  for (std::size_t i = 0; i < keys.size(); i += items_per_line) __builtin_prefetch(items + i, 1);
  std::array<ByteCounts, bytes> counts{};
#pragma GCC unroll 4
  for (const std::uint64_t key : keys) {
    ++counts[0][byte_of<0>(key)];
    ++counts[1][byte_of<1>(key)];
    if constexpr (bytes > 2) ++counts[2][byte_of<2>(key)];
    if constexpr (bytes > 3) ++counts[3][byte_of<3>(key)];
  }
  scatter_by_byte<0>(counts, keys, scratch, items);
}

/// Cuts the ranks into 256 slabs of depth. All but the two at the ends are 2^shift wide, and cover
/// the range of a sample, so a stray key does not make them coarse.
struct DepthSlabs {
  explicit DepthSlabs(SortKeys keys) {
    std::uint32_t low = UINT32_MAX;
    std::uint32_t high = 0;
    for (std::size_t i = 0; i < keys.size(); i += keys.size() / 1000 | 1U) {
      low = std::min(low, rank_of(keys[i]));
      high = std::max(high, rank_of(keys[i]));
    }
    while ((high >> shift) - (low >> shift) >= last - 1) ++shift;
    first = static_cast<std::int64_t>(low >> shift) - 1;
  }

  std::size_t of(std::uint64_t key) const {
    const auto slab =
        static_cast<std::size_t>(static_cast<std::int64_t>(rank_of(key) >> shift) - first);
    if (slab <= last) [[likely]]
      return slab;
    return static_cast<std::int64_t>(slab) < 0 ? 0 : last;
  }

  static constexpr std::size_t last = 255;
  unsigned shift = 0;
  std::int64_t first = 0;
};

}  // namespace

// Scattering through main memory is slow, so that is done only once, into slabs that fit the cache.
void DepthSorter::sort(std::span<std::uint64_t> keys, std::span<std::uint32_t> items) {
  constexpr std::size_t look_ahead = 16;
  if (scratch_.size() < keys.size() + look_ahead) scratch_.resize(keys.size() + look_ahead);
  const SortKeys scratch{scratch_};
  if (keys.size() <= cached_keys) return sort_by_bytes<4>(keys, scratch, items.data());

  const DepthSlabs slabs{keys};
  ByteCounts ends{};
#pragma GCC unroll 4
  for (const std::uint64_t key : keys) ++ends[slabs.of(key)];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
#pragma GCC unroll 4
  for (const std::uint64_t key : keys) {
    std::uint64_t* const place = &scratch[ends[slabs.of(key)]++];
    *place = key;
    __builtin_prefetch(place + look_ahead, 1);
  }
  for (std::size_t i = 0, begin = 0; i < ends.size(); begin = ends[i++]) {
    const unsigned bits = i == 0 || i == DepthSlabs::last ? 32 : slabs.shift;
    const auto sort = bits <= 16   ? sort_by_bytes<2>
                      : bits <= 24 ? sort_by_bytes<3>
                                   : sort_by_bytes<4>;
    sort(scratch.subspan(begin, ends[i] - begin), keys, items.data() + begin);
  }
}

}  // namespace plab
