/// \file
/// Command: collect
/// Summary: Fetch a class's repositories
/// Audience: instructors
/// Packages: grading
#include "cli/command_line.hpp"
#include "grading/commands.hpp"

namespace plab::cli {

int collect_command(CommandLine& line) {
  CollectRequest request;
  line.add("ROSTER", request.roster, "A CSV file of ids, git users and repositories").required();
  line.add("--out DIR", request.out, "The folder for them; the same one all term").required();
  line.add("--pattern ADDRESS", request.pattern,
           "The repository of a row without one, with {user}, {id} or {group}");
  line.add("--at TIME", request.at, "Count this collection as made then, such as at a deadline");
  line.parse();
  return collect_roster(line.load_course(), request);
}

}  // namespace plab::cli
