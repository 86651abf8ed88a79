/// \file
/// Sends stacks to the parent. Each frame is one record, which reads "OFFSET LIBRARY".
#pragma once

#include <string_view>

namespace plab {

/// Reports the calling thread's stack, innermost frame first. It is safe in a signal handler.
void report_stack(std::string_view key);

/// Reports the stack at the point where the current exception was first thrown. That stack is gone
/// once a parallel loop or a future has passed the exception on. It works only on Linux.
void report_throw_stack(std::string_view key);

}  // namespace plab
