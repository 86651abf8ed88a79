/// \file
/// Works out where and why a host died, from its report and its output.
#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "core/files.hpp"
#include "platform/host_launch.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

constexpr const char* out_of_memory =
    "Your code ran out of memory. Look for a list that grows without end.";
constexpr const char* bad_index = "Your code used an index past the end of a list or vector. ";

/// The rest of `line` after `marker`, or "".
std::string text_after(std::string_view line, std::string_view marker) {
  const std::size_t at = line.find(marker);
  return at == std::string_view::npos ? "" : std::string{line.substr(at + marker.size())};
}

std::string assertion_cause(std::string_view condition) {
  if (contains(condition, "size()") || contains(condition, "length()")) return bad_index;
  if (contains(condition, "empty()")) return "Your code took an item from an empty list. ";
  if (contains(condition, "engaged")) return "Your code took the value of an empty optional. ";
  return "A check inside your code, or in a library that it calls, failed. ";
}

/// What a sanitizer or a failed assertion said just before the end.
std::string abort_cause(const std::string& output) {
  Strings lines = split(output, '\n');
  std::reverse(lines.begin(), lines.end());
  for (const std::string& line : lines) {
    if (const std::string error = text_after(line, "AddressSanitizer: "); !error.empty()) {
      for (const char* sign : {"allocation-size", "out-of-memory", "rss limit"}) {
        if (contains(error, sign)) return out_of_memory;
      }
      return "Your code used memory that is not its own: " + split(error, ' ').at(0) +
             ". Check each index, and what each reference or pointer refers to.";
    }
    if (const std::string error = text_after(line, "runtime error: "); !error.empty()) {
      return "Your code did something that C++ leaves undefined: " + error;
    }
    if (const std::string condition = text_after(line, "Assertion"); !condition.empty()) {
      return assertion_cause(condition) + "Assertion" + condition;
    }
  }
  return "Your code aborted.";
}

std::string exception_cause(const std::string& what) {
  if (contains(what, "bad_alloc")) return out_of_memory;
  if (contains(what, "_M_range_check")) return bad_index + text_after(what, "_M_range_check: ");
  if (what.starts_with("protocol error: ")) {
    return "The test could not read what your code returned (" + what.substr(16) + ").";
  }
  return "Your code threw an exception: " + what;
}

/// The frames of a stack that occur so often that they must belong to a recursion.
Strings recursive_frames(const Strings& frames) {
  Strings repeated;
  std::copy_if(frames.begin(), frames.end(), std::back_inserter(repeated),
               [&](const std::string& frame) {
                 return std::count(frames.begin(), frames.end(), frame) >= 8;
               });
  return repeated;
}

std::string memory_cause(const HostReport& report) {
  if (report.has("null_pointer")) {
    return "Your code followed a null pointer, or read from an empty list.";
  }
  if (!recursive_frames(report.all("frame")).empty()) {
    return "Your code ran out of stack: a function calls itself without end.";
  }
  return "Your code crashed on a bad memory access. Look for a stray pointer, an index out of "
         "range, or a function that calls itself without end.";
}

std::string hang_cause(const ProcessResult& result, int signal) {
  return fmt::format(
      "Your code ran too long, and was stopped. Look for a loop that never ends{}.{}",
      signal == SIGXCPU ? "" : ", or a call that sleeps or waits",
      result.printed > 100'000 ? " It also printed a lot." : "");
}

/// A sentence or two for the student on what ended a host: by `signal`, or 0 if it exited.
std::string crash_message(const ProcessResult& result, int signal, bool hung) {
  const HostReport report{result.report};
  if (result.printed_too_much) {
    return "Your code printed without end, and was stopped. Look for a loop that prints.";
  }
  if (hung) return hang_cause(result, signal);
  if (report.has("exception")) return exception_cause(report["exception"]);
  switch (signal) {
    case 0:
      return fmt::format(
          "Your code ended the program with exit({}) before the work was done. Return a value "
          "instead.",
          result.status);
    case SIGABRT:
      return abort_cause(result.output_tail);
    case SIGSEGV:
    case SIGBUS:
      return memory_cause(report);
    case SIGFPE:
      return "Your code divided an integer by zero.";
    case SIGILL:
    case SIGTRAP:
      return "Your code crashed. Most often a function has reached its end without a `return`. An "
             "index out of range, a null pointer or an integer divided by zero can do it too.";
    case SIGKILL:
      return "Your code was killed (SIGKILL). The system does that when memory runs out.";
    default:
      return fmt::format("Your code was ended by a signal ({}).", strsignal(signal));
  }
}

/// The innermost line of the stage's own source among these code addresses, or 0.
int source_line(const HostConfig& config, const StageLibrary& stage, const Strings& offsets) {
  const std::string& symbolizer = config.symbolizer;
  const bool apple = symbolizer.ends_with("atos");
  Command command{{symbolizer, "-i", apple ? "-o" : "-e", stage.library}};
  command.add(offsets);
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
