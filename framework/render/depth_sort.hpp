#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace plab {

/// An item and its depth as one number, which is less for what is farther. A NaN goes to one end,
/// and harms nothing.
inline std::uint64_t depth_key(float depth, std::uint32_t item) {
  const auto bits = std::bit_cast<std::uint32_t>(depth);
  // Positive floats rise with their bits, and negative ones fall.
  const std::uint32_t rank = bits >> 31U != 0 ? bits : bits ^ 0x7fffffffU;
  return std::uint64_t{rank} << 32U | item;
}

inline std::uint32_t item_of(std::uint64_t key) {
  return static_cast<std::uint32_t>(key);
}

/// A radix sort: docs/performance.md compares it with libraries' sorts. It keeps its memory from
/// call to call.
class DepthSorter {
 public:
  /// Writes the keys' items from far to near, with ties in their given order. It scrambles `keys`.
  void sort(std::span<std::uint64_t> keys, std::span<std::uint32_t> items);

 private:
  std::vector<std::uint64_t> scratch_;
};

}  // namespace plab
