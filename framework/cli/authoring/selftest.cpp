/// \file
/// Command: selftest
/// Summary: Run the project's own tests
/// Audience: maintainers
/// Packages: scenes graphics video debugger grading node site selftest
/// Packages: browser peers with --full
/// Builds: all
#include "authoring/selftest.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int selftest_command(CommandLine& line) {
  bool full = false;
  line.add("--full", full, "Add the long validations and sweeps");
  const Project& project = line.load_project();
  return run_selftest(project, full);
}

}  // namespace plab::cli
