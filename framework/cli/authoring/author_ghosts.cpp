/// \file
/// Command: author ghosts
/// Summary: Record the reference's traces
/// Audience: maintainers
/// Packages: scenes
#include "authoring/ghost_recorder.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int author_ghosts_command(CommandLine& line) {
  std::string lab;
  line.add("LAB", lab, "Default: every lab");
  line.parse();
  return record_ghosts(line.load_course(), lab);
}

}  // namespace plab::cli
