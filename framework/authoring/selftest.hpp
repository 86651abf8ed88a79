#pragma once

#include "course/project.hpp"

namespace plab {

/// Each level includes those before it. docs/architecture.md says what they hold.
enum class SelftestLevel { quick, extended, full };

/// Builds and runs the project's own tests. Returns the exit status.
int run_selftest(const Project& project, SelftestLevel level);

}  // namespace plab
