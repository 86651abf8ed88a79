/// \file
/// Counts what a program takes with `new`.
#pragma once

#include <cstddef>

namespace plab::tuned {

std::size_t allocations_so_far();
std::size_t bytes_in_use();
/// It starts on. It slows whatever allocates, and so would weaken a baseline.
void set_counting(bool on);

}  // namespace plab::tuned
