#include <fmt/format.h>

#include "authoring/scaffold.hpp"
#include "cli/teacher/release_commands.hpp"
#include "core/error.hpp"

namespace plab::cli {

int perform(Context context, const NewLabArguments& arguments) {
  const NewLab lab = scaffold_lab(context.project, context.course, arguments.name, arguments.title);
  for (const std::string& file : lab.files) fmt::print("Wrote {}\n", file);
  fmt::print(
      "\nIt is a small lab on orbits, to be made your own. docs/writing-a-lab.md goes through it.\n"
      "  See it    ./plab demo {0}\n  Prove it  ./plab author check {0}\n",
      lab.id);
  return exit_done;
}

}  // namespace plab::cli
