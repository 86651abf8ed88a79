/// \file
/// Command: new
/// Summary: Start a scene of your own
/// Audience: students
#include "cli/command_line.hpp"
#include "course/new_scene.hpp"

namespace plab::cli {

int new_command(CommandLine& line) {
  std::string name;
  line.add("NAME", name, "It will be called mine/NAME").required();
  line.parse();
  return create_own_scene(line.load_course().project, name);
}

}  // namespace plab::cli
