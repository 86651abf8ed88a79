/// \file
/// Command: why
/// Summary: Search a failing stage for the line of its mistake
/// Audience: students
/// Builds: plab_host tests_LAB
#include "cli/command_line.hpp"
#include "runner/test_session.hpp"

namespace plab::cli {

int why_command(CommandLine& line) {
  std::string selection;
  std::uint64_t seed = 1;
  line.add("STAGE", selection, "Default: your next stage");
  line.add_seed(seed, "Try other random inputs");
  line.parse();
  return explain_stage(line.load_course(), selection, seed);
}

}  // namespace plab::cli
