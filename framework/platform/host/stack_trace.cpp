#include "platform/host/stack_trace.hpp"

#include <dlfcn.h>
#include <unwind.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <mutex>

#include "platform/host/original_function.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

constexpr std::size_t max_frames = 48;

/// Calls `visit(address)` for the innermost frames of this thread's stack.
template <class Visit>
void for_each_frame(const Visit& visit) {
  struct Walk {
    const Visit& visit;
    std::size_t frames = 0;
  } walk{visit};
  const auto step = [](_Unwind_Context* context, void* data) {
    Walk& walk = *static_cast<Walk*>(data);
    int exact = 0;
    const std::uintptr_t address = _Unwind_GetIPInfo(context, &exact);
    // A return address belongs to the line after the call.
    walk.visit(exact != 0 ? address : address - 1);
    return ++walk.frames < max_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
  };
  _Unwind_Backtrace(step, &walk);
}

void report_frame(std::string_view key, std::uintptr_t address) {
  Dl_info place{};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as integers.
  if (dladdr(reinterpret_cast<void*>(address), &place) == 0) return;
  std::array<char, 4200> text{};
  const std::size_t offset = address - reinterpret_cast<std::uintptr_t>(place.dli_fbase);
  std::snprintf(text.data(), text.size(), "0x%zx %s", offset, place.dli_fname);
  report(key, text.data());
}

struct Throw {
  const void* exception = nullptr;
  std::array<std::uintptr_t, max_frames> addresses{};
  std::size_t frames = 0;
};

/// A ring buffer, since several threads of one loop may throw before any exception is passed on.
std::array<Throw, 256> recent_throws;
std::size_t throw_count = 0;
std::mutex throws_mutex;

}  // namespace

void report_stack(std::string_view key) {
  for_each_frame([&](std::uintptr_t address) { report_frame(key, address); });
}

void report_throw_stack(std::string_view key) {
  // In libstdc++ and libc++, an exception_ptr holds only the address of the thrown object.
  const std::exception_ptr current = std::current_exception();
  const void* exception = nullptr;
  static_assert(sizeof current == sizeof exception);
  std::memcpy(&exception, static_cast<const void*>(&current), sizeof exception);

  const std::scoped_lock lock{throws_mutex};
  for (std::size_t age = 0; age < recent_throws.size(); ++age) {
    const Throw& thrown = recent_throws[(throw_count - age) % recent_throws.size()];
    if (thrown.exception != exception) continue;
    for (std::size_t i = 0; i < thrown.frames; ++i) report_frame(key, thrown.addresses[i]);
    return;
  }
}

#ifdef __linux__

// This replaces the function of the C++ library that every `throw` calls.
void record_and_throw(void* exception, void* type, void (*destroy)(void*)) asm("__cxa_throw");

void record_and_throw(void* exception, void* type, void (*destroy)(void*)) {
  Throw thrown{exception};
  for_each_frame([&](std::uintptr_t address) { thrown.addresses[thrown.frames++] = address; });
  {
    const std::scoped_lock lock{throws_mutex};
    recent_throws[++throw_count % recent_throws.size()] = thrown;
  }
  static const auto library_throw = original(record_and_throw, "__cxa_throw");
  library_throw(exception, type, destroy);
  std::abort();
}

#endif

}  // namespace plab
