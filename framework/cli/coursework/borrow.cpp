/// \file
/// Command: borrow
/// Summary: Let later labs run on a lab's published solution
/// Audience: students
#include "course/borrow.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int borrow_command(CommandLine& line) {
  std::string lab_name;
  bool stop = false;
  line.add("LAB", lab_name, "Default: show what is borrowed");
  line.add("--stop", stop, "Go back to your own stages");
  line.parse();
  return borrow_lab(line.load_course(), lab_name, stop);
}

}  // namespace plab::cli
