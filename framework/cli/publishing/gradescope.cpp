/// \file
/// Command: gradescope
/// Summary: Make a lab's autograder for Gradescope
/// Audience: instructors
#include "publish/release/gradescope.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int gradescope_command(CommandLine& line) {
  std::string lab, out;
  line.add("--lab LAB", lab, "The lab to grade").required();
  line.add("--out FILE", out, "The zip to write").required();
  line.parse();
  return write_gradescope_zip(line.load_course(), lab, out);
}

}  // namespace plab::cli
