#pragma once

namespace plab {

/// From now on a crash, an uncaught exception, exit() or a time limit first reports its cause, the
/// current input and the stack (platform/host_report.hpp), for explain_failure() to read.
void install_crash_handler();

}  // namespace plab
