#include "platform/host_launch.hpp"

#include <fmt/format.h>

#include "platform/function_table.hpp"

namespace plab {

Command host_command(const HostConfig& config, HostLimits limits, const Strings& arguments) {
  // A sanitizer that aborts leaves a stack for the host to report.
  Command command{
      {config.host, std::to_string(limits.wall_seconds), std::to_string(limits.megabytes)},
      {fmt::format("ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:symbolize=0:"
                   "detect_stack_use_after_return=1:hard_rss_limit_mb={0}:"
                   "max_allocation_size_mb={0}",
                   limits.megabytes),
       "UBSAN_OPTIONS=abort_on_error=1",
       fmt::format("{}={}", function_table_variable, config.function_table)}};
  for (const StageLibrary& stage : config.stages) {
    command.arguments.push_back(stage.library);
    if (stage.edit != 0)
      command.environment.push_back(fmt::format("{}={}", edit_variable, stage.edit));
  }
  command.add({config.module, "--"});
  command.add(arguments);
  return command;
}

}  // namespace plab
