/// \file
/// Command: author new
/// Summary: Start a lab, from a small one that is complete
/// Audience: maintainers
#include "authoring/scaffold.hpp"
#include "cli/command_line.hpp"

namespace plab::cli {

int author_new_command(CommandLine& line) {
  std::string name, title;
  line.add("NAME", name, "As 14_orbits, or orbits for the next number").required();
  line.add("--title TEXT", title, "Default: from the name");
  line.parse();
  const CourseContext context = line.load_course();

  const NewLab lab = scaffold_lab(context.project, context.course, name, title);
  for (const std::string& file : lab.files) fmt::print("Wrote {}\n", file);
  fmt::print(
      "\nIt is a small lab on orbits, to be made your own. docs/writing-a-lab.md goes through it.\n"
      "  See it    ./plab demo {0}\n  Prove it  ./plab author check {0}\n",
      lab.id);
  return exit_done;
}

}  // namespace plab::cli
