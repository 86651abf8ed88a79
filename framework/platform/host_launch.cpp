#include "platform/host_launch.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "core/files.hpp"
#include "platform/crash_message.hpp"
#include "platform/function_table.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

/// The innermost line of the stage's own source among these code addresses, or 0.
int source_line(const HostConfig& config, const StageLibrary& stage, const Strings& offsets) {
  const std::string& symbolizer = config.symbolizer;
  const bool apple = symbolizer.ends_with("atos");
  Command command{{symbolizer, "-i", apple ? "-o" : "-e", stage.library}};
  command.arguments.insert(command.arguments.end(), offsets.begin(), offsets.end());
  const std::string name = fs::path{stage.source}.filename().string() + ":";
  try {
    const std::string places = (config.run_tool ? config.run_tool(command, stage.library)
                                                : run_captured(command, {.seconds = 20}))
                                   .output;
    for (std::size_t at = places.find(name); at != std::string::npos;
         at = places.find(name, at + 1)) {
      if (const int line = std::atoi(places.c_str() + at + name.size()); line > 0) return line;
    }
  } catch (const std::runtime_error&) {
    return 0;  // Without the symbolizer the message still names the file.
  }
  return 0;
}

/// Finds the innermost stage on the reported stack. Each frame reads "OFFSET LIBRARY".
void locate(const HostConfig& config, const Strings& frames, HostFailure& failure) {
  const StageLibrary* innermost = nullptr;
  Strings offsets;
  for (const std::string& frame : frames) {
    const std::size_t space = frame.find(' ');
    for (const StageLibrary& stage : config.stages) {
      if (frame.substr(space + 1) != stage.library) continue;
      if (innermost == nullptr) innermost = &stage;
      if (innermost == &stage) offsets.push_back(frame.substr(0, space));
    }
  }
  if (innermost == nullptr) return;
  failure.stage = innermost->stage;
  const int line = source_line(config, *innermost, offsets);
  failure.message +=
      "at        " + innermost->display_path + (line > 0 ? fmt::format(":{}\n", line) : "\n");
}

}  // namespace

Command host_command(const HostConfig& config, HostLimits limits, const Strings& arguments) {
  // A sanitizer that aborts leaves a stack for the host to report.
  Command command{{config.host, std::to_string(limits.cpu_seconds),
                   std::to_string(limits.wall_seconds), std::to_string(limits.megabytes)},
                  {fmt::format("ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:symbolize=0:"
                               "detect_stack_use_after_return=1:hard_rss_limit_mb={0}:"
                               "max_allocation_size_mb={0}",
                               limits.megabytes),
                   "UBSAN_OPTIONS=abort_on_error=1",
                   fmt::format("{}={}", function_table_variable, config.function_table)}};
  for (const StageLibrary& stage : config.stages) command.arguments.push_back(stage.library);
  command.arguments.insert(command.arguments.end(), {config.module, "--"});
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

HostFailure explain_failure(const HostConfig& config, const ProcessResult& result) {
  const HostReport report{result.report};
  const int signal = report.has("signal") ? std::atoi(report["signal"].c_str()) : result.signal;
  HostFailure failure;
  failure.hung =
      !result.printed_too_much && (result.timed_out || signal == SIGXCPU || signal == SIGALRM);
  failure.aborted = signal == SIGABRT;
  if (report.has("input")) failure.message = "given     " + report["input"] + "\n";
  // The stack may overflow in any helper, but the fault is in the function that recurses.
  if (signal == SIGSEGV || signal == SIGBUS)
    locate(config, recursive_frames(report.all("frame")), failure);
  for (const char* key : {"frame", "thread_frame"}) {
    if (failure.stage.empty()) locate(config, report.all(key), failure);
  }

  failure.message = printable(failure.message + crash_message(result, signal, failure.hung));
  return failure;
}

}  // namespace plab
