#pragma once

#include "runner/test_runner.hpp"
#include "runner/test_session.hpp"

namespace plab {

/// Opens a failing test in gdb or lldb, stopped in the stage's functions.
void debug_test(CourseContext context, const TestRunner& runner, const Stage& stage,
                const TestVerdict& failing, const StageLibraries& libraries, std::uint64_t seed);

/// Opens the first test that the student's stages fail, or with `for_editor` only writes the files
/// that an editor's debugger reads. Returns the exit status.
int debug_own_stages(CourseContext context, const TestRequest& request, bool for_editor);

}  // namespace plab
