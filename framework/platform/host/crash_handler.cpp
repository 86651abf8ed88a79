#include "platform/host/crash_handler.hpp"

#include <dlfcn.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "core/not_written.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

constexpr int max_frames = 48;

_Unwind_Reason_Code report_frame(_Unwind_Context* context, void* frames_left) {
  int exact = 0;
  std::uintptr_t address = _Unwind_GetIPInfo(context, &exact);
  if (exact == 0) --address;  // A return address belongs to the line after the call.
  Dl_info place{};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as integers.
  if (dladdr(reinterpret_cast<void*>(address), &place) != 0) {
    std::array<char, 4200> text{};
    const std::size_t offset = address - reinterpret_cast<std::uintptr_t>(place.dli_fbase);
    std::snprintf(text.data(), text.size(), "0x%zx %s", offset, place.dli_fname);
    report("frame", text.data());
  }
  return --*static_cast<int*>(frames_left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void report_stack() {
  static std::atomic<bool> reported = false;
  if (reported.exchange(true)) return;
  if (!current_input().empty()) report("input", current_input());
  int frames_left = max_frames;
  _Unwind_Backtrace(report_frame, &frames_left);
}

void on_signal(int signal, siginfo_t* details, void* /*context*/) {
  const bool unmapped =
      signal == SIGSEGV && (details->si_code == SEGV_MAPERR || details->si_code == SEGV_ACCERR);
  if (unmapped && reinterpret_cast<std::uintptr_t>(details->si_addr) < 4096) {
    report("null_pointer", "yes");
  }
  std::array<char, 16> number{};
  std::snprintf(number.data(), number.size(), "%d", signal);
  report("signal", number.data());
  report_stack();
  if (signal == SIGABRT) std::fflush(stderr);  // It is buffered once output is being discarded.
  _exit(128 + signal);
}

/// Nothing has been unwound when no handler is found, so the stack still shows the `throw`.
[[noreturn]] void on_uncaught_exception() {
  try {
    if (std::current_exception()) std::rethrow_exception(std::current_exception());
    report("exception", "std::terminate was called");
  } catch (const NotWritten& missing) {
    report("unwritten_stage", missing.stage());
    report("unwritten_function", missing.function());
  } catch (const std::exception& error) {
    report("exception", error.what());
  } catch (...) {
    report("exception", "something that is not a std::exception");
  }
  report_stack();
  _exit(EXIT_FAILURE);
}

}  // namespace

void install_crash_handler() {
  // Endless recursion leaves no room on the ordinary stack.
  static std::array<char, 256 << 10> spare_stack;
  stack_t stack{};
  stack.ss_sp = spare_stack.data();
  stack.ss_size = spare_stack.size();
  sigaltstack(&stack, nullptr);

  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  for (const int signal :
       {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU, SIGALRM, SIGTERM, SIGPIPE}) {
    sigaction(signal, &action, nullptr);
  }
  std::set_terminate(on_uncaught_exception);
  std::atexit(report_stack);
}

}  // namespace plab
