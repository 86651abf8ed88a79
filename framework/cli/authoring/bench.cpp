/// \file
/// Command: bench
/// Summary: Measure speeds against their baselines
/// Audience: maintainers
/// Packages: scenes graphics grading engines without [!-]*
/// Packages: scenes engines with solvers*
/// Packages: scenes graphics with renderer
/// Packages: grading with grading
#include "authoring/benchmarks.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int bench_command(CommandLine& line) {
  std::string selection;
  bool json = false;
  line.add("LAB_OR_STAGE", selection,
           "Or `renderer`, `grading`, `solvers` or `solvers/NAME`. Default: all");
  line.add("--json", json, "Print the results as JSON");
  line.parse();
  return run_benchmarks(line.load_course(), selection, json);
}

}  // namespace plab::cli
