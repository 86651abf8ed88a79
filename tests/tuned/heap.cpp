#include "heap.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocations, bytes;
std::atomic<bool> counting{true};

/// A block's size is kept just before it, or 0 if it is not counted.
void* take(std::size_t size, std::size_t alignment) {
  void* start = std::aligned_alloc(alignment, (size + 2 * alignment - 1) / alignment * alignment);
  if (start == nullptr) throw std::bad_alloc{};
  const std::size_t counted = counting ? size : 0;
  if (counted > 0) {
    ++allocations;
    bytes += counted;
  }
  void* block = static_cast<char*>(start) + alignment;
  static_cast<std::size_t*>(block)[-1] = counted;
  return block;
}

void give_back(void* block, std::size_t alignment) {
  if (block == nullptr) return;
  if (const std::size_t counted = static_cast<std::size_t*>(block)[-1]) bytes -= counted;
  std::free(static_cast<char*>(block) - alignment);
}

constexpr std::size_t usual = __STDCPP_DEFAULT_NEW_ALIGNMENT__;

std::size_t at_least_usual(std::align_val_t alignment) {
  return std::max(static_cast<std::size_t>(alignment), usual);
}

}  // namespace

void* operator new(std::size_t size) {
  return take(size, usual);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return take(size, usual);
}
void* operator new(std::size_t size, std::align_val_t alignment) {
  return take(size, at_least_usual(alignment));
}
void operator delete(void* block) noexcept {
  give_back(block, usual);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
  give_back(block, usual);
}
void operator delete(void* block, std::align_val_t alignment) noexcept {
  give_back(block, at_least_usual(alignment));
}
void operator delete(void* block, std::size_t /*size*/, std::align_val_t alignment) noexcept {
  give_back(block, at_least_usual(alignment));
}

std::size_t plab::tuned::allocations_so_far() {
  return allocations;
}
std::size_t plab::tuned::bytes_in_use() {
  return bytes;
}
void plab::tuned::set_counting(bool on) {
  counting = on;
}
