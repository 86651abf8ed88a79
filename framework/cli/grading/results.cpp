/// \file
/// Command: results
/// Summary: Write a lab's results again, with its overrides
/// Audience: instructors
#include "cli/command_line.hpp"
#include "cli/grading/grading_options.hpp"
#include "grading/commands.hpp"

namespace plab::cli {

int results_command(CommandLine& line) {
  ResultsRequest request;
  line.add("DIR", request.folder, "The lab's results").required();
  add_report_options(line, request.reports);
  line.parse();
  return update_results(line.load_course(), request);
}

}  // namespace plab::cli
