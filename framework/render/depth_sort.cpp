#include "render/depth_sort.hpp"

#include <array>
#include <numeric>

namespace plab {
namespace {

/// The keys are dealt out by each byte of the depth, from the lowest up. Larger digits would take
/// fewer passes, but their piles do not fit the fastest cache.
using ByteCounts = std::array<std::uint32_t, 256>;

template <unsigned place>
std::uint8_t byte_of(std::uint64_t key) {
  return static_cast<std::uint8_t>(key >> (32 + 8 * place));
}

/// Into 32 bits, a key leaves just its item.
template <unsigned place, class Dealt>
void deal_by_byte(const std::array<ByteCounts, 4>& counts, std::span<const std::uint64_t> keys,
                  std::span<Dealt> to) {
  ByteCounts next{};
  std::partial_sum(counts[place].begin(), counts[place].end() - 1, next.begin() + 1);
  for (const std::uint64_t key : keys) to[next[byte_of<place>(key)]++] = static_cast<Dealt>(key);
}

}  // namespace

void DepthSorter::sort(std::span<std::uint64_t> keys, std::span<std::uint32_t> items) {
  std::array<ByteCounts, 4> counts{};
  for (const std::uint64_t key : keys) {
    ++counts[0][byte_of<0>(key)];
    ++counts[1][byte_of<1>(key)];
    ++counts[2][byte_of<2>(key)];
    ++counts[3][byte_of<3>(key)];
  }
  if (spare_.size() < keys.size()) spare_.resize(keys.size());
  const std::span spare{spare_.data(), keys.size()};
  deal_by_byte<0>(counts, keys, spare);
  deal_by_byte<1>(counts, spare, keys);
  deal_by_byte<2>(counts, keys, spare);
  deal_by_byte<3>(counts, spare, items);
}

}  // namespace plab
