#pragma once

#include "course/project.hpp"

namespace plab {

/// Builds everything, and runs the project's own tests. Returns the exit status.
int run_selftest(const Project& project, bool full);

}  // namespace plab
