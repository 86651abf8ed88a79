/// \file
/// Runs programs in their workspaces until they end or pass a limit, and says how they ended.
#pragma once

#include "runner/executor.hpp"

namespace plab {

struct SupervisedProgram {
  Workspace& workspace;
  Command command;
  SupervisorLimits limits{};
};

/// Its texts have the original paths, and not those of the workspace.
struct SupervisedResult : ProcessResult {
  bool filled_disk = false;
  bool passed_deadline = false;  ///< It was stopped at SupervisorLimits::wall_seconds.
  bool starved = false;          ///< It stayed within its limits, but made too little progress.
  bool memory_ran_out = false;   ///< The kernel killed some process for memory in the meantime.
};

/// Throws MachineError if the program cannot be started.
SupervisedResult run_supervised(const SupervisedProgram& program);

struct PairResult {
  SupervisedResult test, stage;
};

/// Runs a test's process and a stage's process, with pipes between them.
/// Either waits while the other works, so only the time in which both sleep counts as asleep.
PairResult run_connected(const SupervisedProgram& test, const SupervisedProgram& stage);

}  // namespace plab
