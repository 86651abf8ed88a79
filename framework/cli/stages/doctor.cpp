/// \file
/// Command: doctor
/// Summary: Check this machine
/// Audience: students
/// Builds: plab_host
#include "cli/command_line.hpp"
#include "runner/machine_check.hpp"

namespace plab::cli {

int doctor_command(CommandLine& line) {
  line.parse();
  return check_machine(line.load_course());
}

}  // namespace plab::cli
