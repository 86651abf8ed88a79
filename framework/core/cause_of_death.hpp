#pragma once

#include <string>

#include "core/process.hpp"

namespace plab {

/// A sentence or two for the student on what ended a host: by `signal`, or 0 if it exited.
std::string cause_of_death(const Outcome& outcome, int signal, bool hung);

}  // namespace plab
