/// \file
/// Command: pack
/// Summary: Make and test the zip to hand in
/// Audience: students
#include "grading/pack.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int pack_command(CommandLine& line) {
  std::string lab_name, out;
  line.add("LAB", lab_name, "Default: the last lab that you have started");
  line.add("--out PATH", out, "The zip, or a folder for it. Default: LAB.zip");
  line.parse();
  return pack_lab(line.load_course(), lab_name, out);
}

}  // namespace plab::cli
