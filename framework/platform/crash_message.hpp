#pragma once

#include <string>

#include "platform/process.hpp"

namespace plab {

/// The frames of a stack that occur so often that they must belong to a recursion.
Strings recursive_frames(const Strings& frames);

/// A sentence or two for the student on what ended a host: by `signal`, or 0 if it exited.
std::string crash_message(const ProcessResult& result, int signal, bool hung);

}  // namespace plab
