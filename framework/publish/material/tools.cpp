#include "publish/material/tools.hpp"

#include <fmt/format.h>

#include "core/error.hpp"

namespace plab {

fs::path node_file(const std::string& path) {
  const std::string folder = environment_value("PLAB_NODE_MODULES");
  if (!folder.empty() && fs::exists(fs::path{folder} / path)) return fs::absolute(folder) / path;
  throw InputError{
      fmt::format("{} is not in PLAB_NODE_MODULES ('{}'). ./plab installs it if that variable is "
                  "unset; for an installed plab, see docs/packaging.md.",
                  path, folder)};
}

std::string run_tool(const fs::path& folder, Command command) {
  const std::string name = fs::path{command.arguments.at(0)}.filename();
  command.arguments.insert(command.arguments.begin(),
                           {"sh", "-c", R"(cd "$1" && shift && exec "$@")", "sh", folder});
  const ProcessResult outcome = run_captured(command, {.seconds = 1800});
  if (outcome.status == 0) return outcome.output;
  throw InputError{fmt::format("{} {}:\n{}", name,
                               outcome.timed_out ? "was stopped after half an hour" : "failed",
                               indent(outcome.output_tail, "  "))};
}

}  // namespace plab
