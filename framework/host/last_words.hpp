#pragma once

namespace plab {

/// From now on a crash, an uncaught exception, exit() or a time limit first reports its cause, the
/// current input and the stack (core/report.hpp), for explain_fault() to read.
void report_last_words();

}  // namespace plab
