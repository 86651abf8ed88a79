/// \file
/// Reordering constraints that are solved in turn, with no change to the result.
#pragma once

#include "grain.hpp"

namespace plab::tuned {

inline constexpr std::size_t batch_size = 8;

/// Deals the indices of `count` constraints into batches. Each goes into the first that has room,
/// after all that hold an earlier constraint on one of its `particles(n)`. So the constraints of a
/// batch share only driven particles, and each particle meets its own in the order that it did.
template <class Particles>
std::vector<std::vector<std::size_t>> batched(std::span<const Grain> grains, std::size_t count,
                                              const Particles& particles) {
  std::vector<std::vector<std::size_t>> batches;
  std::vector<std::size_t> free_from(grains.size());
  std::size_t first_with_room = 0;
  const auto is_full = [&](std::size_t at) {
    return at < batches.size() && batches[at].size() == batch_size;
  };
  for (std::size_t n = 0; n < count; ++n) {
    while (is_full(first_with_room)) ++first_with_room;
    std::size_t at = first_with_room;
    for (const std::size_t i : particles(n)) at = std::max(at, free_from[i]);
    while (is_full(at)) ++at;
    if (at == batches.size()) batches.emplace_back();
    batches[at].push_back(n);
    for (const std::size_t i : particles(n)) {
      if (!grains[i].is_driven()) free_from[i] = at + 1;
    }
  }
  return batches;
}

}  // namespace plab::tuned
