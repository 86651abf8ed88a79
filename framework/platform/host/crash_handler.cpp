#include "platform/host/crash_handler.hpp"

#include <pthread.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <vector>

#include "core/not_written.hpp"
#include "platform/host/stack_trace.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

/// The threads that are running. The main thread is the first, and unused slots are zero.
std::array<std::atomic<pthread_t>, 256> threads;

/// Lists the calling thread in `threads`, and gives it a stack for signal handlers, since endless
/// recursion leaves no room on the ordinary one.
class ThreadRegistration {
 public:
  ThreadRegistration() {
    stack_t stack{};
    stack.ss_sp = signal_stack_.data();
    stack.ss_size = signal_stack_.size();
    sigaltstack(&stack, &earlier_stack_);
    replace_slot({}, pthread_self());
  }
  ~ThreadRegistration() {
    replace_slot(pthread_self(), {});
    sigaltstack(&earlier_stack_, nullptr);
  }

 private:
  static void replace_slot(pthread_t from, pthread_t to) {
    for (std::atomic<pthread_t>& slot : threads) {
      if (pthread_t expected = from; slot.compare_exchange_strong(expected, to)) return;
    }
  }

  std::vector<char> signal_stack_ = std::vector<char>(128 << 10);
  stack_t earlier_stack_{};
};

/// Returns true for the process's first failure. In a parallel loop several threads often fail at
/// once, and the later ones wait here, so that they do not end the process during the report.
bool claim_report() {
  static std::atomic<pthread_t> reporter{};
  pthread_t earlier{};
  if (reporter.compare_exchange_strong(earlier, pthread_self())) return true;
  if (earlier == pthread_self()) return false;
  for (int waited = 0; waited < 5; ++waited) sleep(1);
  _exit(EXIT_FAILURE);
}

constexpr int stack_request_signal = SIGUSR2;
std::atomic<bool> stack_requested = false;

void on_stack_request(int /*signal*/) {
  if (stack_requested) report_stack("thread_frame");
  stack_requested = false;
}

/// Makes another thread report its stack. Returns false if it has not done so within a second.
bool request_stack(pthread_t thread) {
  stack_requested = true;
  if (pthread_kill(thread, stack_request_signal) != 0) return true;
  for (int waited = 0; stack_requested && waited < 1000; ++waited) usleep(1000);
  return !stack_requested;
}

/// The stage's code may be running on any thread. The main thread comes last, because during a
/// parallel loop it may only be waiting. A time limit says nothing about the thread that notices
/// it.
void report_input_and_stacks(bool is_time_limit = false) {
  if (!current_input().empty()) report("input", current_input());
  if (!is_time_limit) report_stack("frame");
  bool answering = true;
  for (std::size_t slot = threads.size(); slot-- > 0;) {
    const pthread_t thread = threads[slot];
    if (thread == pthread_self()) {
      if (is_time_limit) report_stack("thread_frame");
    } else if (thread != pthread_t{} && answering) {
      answering = request_stack(thread);
    }
  }
}

void on_signal(int signal, siginfo_t* details, void* /*context*/) {
  const bool is_first = claim_report();
  const bool unmapped =
      signal == SIGSEGV && (details->si_code == SEGV_MAPERR || details->si_code == SEGV_ACCERR);
  if (unmapped && reinterpret_cast<std::uintptr_t>(details->si_addr) < 4096) {
    report("null_pointer", "yes");
  }
  std::array<char, 16> number{};
  std::snprintf(number.data(), number.size(), "%d", signal);
  report("signal", number.data());
  if (is_first)
    report_input_and_stacks(signal == SIGXCPU || signal == SIGALRM || signal == SIGTERM);
  if (signal == SIGABRT) std::fflush(stderr);  // It is buffered once output is being discarded.
  _exit(128 + signal);
}

[[noreturn]] void on_uncaught_exception() {
  const bool is_first = claim_report();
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
  if (is_first) {
    report_throw_stack("frame");
    report_input_and_stacks();
  }
  _exit(EXIT_FAILURE);
}

void on_exit_call() {
  if (claim_report()) report_input_and_stacks();
}

}  // namespace

void install_crash_handler() {
  static const ThreadRegistration main_thread;

  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  for (const int signal :
       {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU, SIGALRM, SIGTERM, SIGPIPE}) {
    sigaction(signal, &action, nullptr);
  }
  action.sa_handler = on_stack_request;
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  sigaction(stack_request_signal, &action, nullptr);
  std::set_terminate(on_uncaught_exception);
  // Each thread that calls exit() takes one handler from the list, and must find one there.
  for (std::size_t i = 0; i < threads.size(); ++i) std::atexit(on_exit_call);
}

void* run_thread_function(void* (*function)(void*), void* argument) {
  const ThreadRegistration registration;
  return function(argument);
}

}  // namespace plab
