/// \file
/// Runs programs in their workspaces until they end or pass a limit, and says how they ended.
#pragma once

#include "runner/executor.hpp"

namespace plab {

struct Program {
  Workspace& workspace;
  Command command;
  ProcessLimits limits{};
};

/// Its texts have the original paths, and not those of the workspace.
struct RunOutcome : ProcessResult {
  bool filled_disk = false;
  bool passed_deadline = false;  ///< It was stopped at ProcessLimits::wall_seconds.
  bool starved = false;          ///< It stayed within its limits, but made too little progress.
  bool memory_ran_out = false;   ///< The kernel killed some process for memory in the meantime.
};

/// Throws MachineFault if the program cannot be started.
RunOutcome run_program(const Program& program);

struct PairOutcome {
  RunOutcome test, stage;
};

/// Runs a test's process and a stage's process, with pipes between them.
/// Either waits while the other works, so only the time in which both sleep counts as asleep.
PairOutcome run_connected(const Program& test, const Program& stage);

}  // namespace plab
