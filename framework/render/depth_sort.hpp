#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace plab {

/// An item and its depth as one number, which is less for what is farther. Of two at one depth, the
/// lower item comes first. A NaN goes to one end, and harms nothing.
inline std::uint64_t depth_key(float depth, std::uint32_t item) {
  const auto bits = std::bit_cast<std::uint32_t>(depth);
  // Positive floats rise with their bits, and negative ones fall.
  const std::uint32_t rank = bits >> 31U != 0 ? bits : bits ^ 0x7fffffffU;
  return std::uint64_t{rank} << 32U | item;
}

inline std::uint32_t item_of(std::uint64_t key) {
  return static_cast<std::uint32_t>(key);
}

/// Sorts from far to near, with Highway's vectorised quicksort (Blacher et al. 2022).
void sort_depth_keys(std::span<std::uint64_t> keys);

}  // namespace plab
