#pragma once

namespace plab {

/// From now on a crash, an uncaught exception, exit() or a time limit first reports its cause, the
/// current input and the threads' stacks (platform/host_report.hpp), for explain_failure() to read.
void install_crash_handler();

/// Calls the function of a new thread, so that the crash handler covers that thread too.
void* run_thread_function(void* (*function)(void*), void* argument);

}  // namespace plab
