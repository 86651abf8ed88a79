#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "core/process.hpp"

namespace plab::cli {

int selftest(Context context, bool full) {
  const Project& project = context.project;
  project.build_targets({"all"});
  Command ctest{{project.tool("ctest"), "--test-dir", project.build, "--output-on-failure",
                 "--no-tests=error"}};
  if (!full) ctest.arguments.insert(ctest.arguments.end(), {"--label-exclude", "full"});
  const int status = run_attached(ctest);
  if (project.tool("graphics").empty()) {
    fmt::print("This build has no renderer or viewer, so they were not tested.\n");
  }
  return status == 0 ? exit_done : exit_failed;
}

}  // namespace plab::cli
