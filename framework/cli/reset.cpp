#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "course/work.hpp"

namespace plab::cli {

int reset(Context context, const std::string& selection) {
  if (selection.empty()) throw InputError{"name the lab or stage to reset."};
  const Project& project = context.project;
  for (const Stage* stage : context.course.select(selection)) {
    const fs::path copy =
        write_with_backup(project, project.work / stage->file(), starter_text(project, *stage));
    fmt::print("{} is a fresh starter.\n", stage->file());
    if (!copy.empty()) fmt::print("  Your version is kept in {}\n", copy.string());
  }
  return exit_done;
}

}  // namespace plab::cli
