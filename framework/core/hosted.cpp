#include "core/hosted.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include "core/files.hpp"
#include "core/report.hpp"

namespace plab {
namespace {

/// The innermost line of the stage's own source among these code addresses, or 0.
int source_line(const std::string& symbolizer, const StageLibrary& stage, const Strings& offsets) {
  const bool apple = symbolizer.ends_with("atos");
  Command command{{symbolizer, "-i", apple ? "-o" : "-e", stage.library}};
  command.arguments.insert(command.arguments.end(), offsets.begin(), offsets.end());
  const std::string name = fs::path{stage.source}.filename().string() + ":";
  try {
    const std::string places = run_captured(command, {.seconds = 20}).output;
    for (std::size_t at = places.find(name); at != std::string::npos;
         at = places.find(name, at + 1)) {
      if (const int line = std::atoi(places.c_str() + at + name.size()); line > 0) return line;
    }
  } catch (const std::system_error&) {
    return 0;  // Without the symbolizer the message still names the file.
  }
  return 0;
}

/// Finds the innermost stage on the reported stack. Each frame reads "OFFSET LIBRARY".
void locate(const Hosted& hosted, const Strings& frames, Fault& fault) {
  const StageLibrary* culprit = nullptr;
  Strings offsets;
  for (const std::string& frame : frames) {
    const std::size_t space = frame.find(' ');
    for (const StageLibrary& stage : hosted.stages) {
      if (frame.substr(space + 1) != stage.library) continue;
      if (culprit == nullptr) culprit = &stage;
      if (culprit == &stage) offsets.push_back(frame.substr(0, space));
    }
  }
  if (culprit == nullptr) return;
  fault.stage = culprit->stage;
  const int line = source_line(hosted.symbolizer, *culprit, offsets);
  fault.message += "at        " + culprit->shown + (line > 0 ? fmt::format(":{}\n", line) : "\n");
}

/// What a sanitizer or a failed assertion said just before the end, or "".
std::string last_words(const std::string& output) {
  const Strings lines = split(output, '\n');
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    if (const std::size_t at = line->find("ERROR: AddressSanitizer: "); at != std::string::npos) {
      return "Your code used memory that is not its own: " +
             split(line->substr(at + 25), ' ').at(0) +
             ". Check each index, and what each reference or pointer refers to.";
    }
    if (const std::size_t at = line->find("runtime error: "); at != std::string::npos) {
      return "Your code did something that C++ leaves undefined: " + line->substr(at + 15);
    }
    if (const std::size_t at = line->find("Assertion"); at != std::string::npos) {
      const bool index = contains(*line, "size()") || contains(*line, "length()");
      return (index ? "Your code used an index past the end of a list or vector. "
                    : "A check inside your code, or in a library that it calls, failed. ") +
             line->substr(at);
    }
  }
  return "";
}

std::string signal_cause(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return "Your code crashed on a bad memory access. Look for a null pointer, an index out of "
             "range, or a function that calls itself without end.";
    case SIGFPE:
      return "Your code divided an integer by zero.";
    case SIGILL:
    case SIGTRAP:
      return "Your code crashed. Most often a function has reached its end without a `return`; a "
             "null pointer or an integer divided by zero can do it too.";
    case SIGABRT:
      return "Your code aborted.";
    default:
      return fmt::format("Your code was ended by a signal ({}).", strsignal(signal));
  }
}

}  // namespace

Command host_command(const Hosted& hosted, HostLimits limits, const Strings& arguments) {
  // A sanitizer that aborts leaves a stack for the host to report.
  Command command{{hosted.host, std::to_string(limits.cpu_seconds),
                   std::to_string(limits.wall_seconds), std::to_string(limits.megabytes)},
                  {"ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:symbolize=0:"
                   "detect_stack_use_after_return=1:hard_rss_limit_mb=4096",
                   "UBSAN_OPTIONS=abort_on_error=1"}};
  for (const StageLibrary& stage : hosted.stages) command.arguments.push_back(stage.library);
  command.arguments.insert(command.arguments.end(), {hosted.module, "--"});
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

Fault explain_fault(const Hosted& hosted, const Outcome& outcome) {
  const Report report{outcome.report};
  const int signal = report.has("signal") ? std::atoi(report["signal"].c_str()) : outcome.signal;
  Fault fault;
  fault.hung = !outcome.flooded && (outcome.timed_out || signal == SIGXCPU || signal == SIGALRM);
  fault.aborted = signal == SIGABRT;
  if (report.has("input")) fault.message = "given     " + report["input"] + "\n";
  locate(hosted, report.all("frame"), fault);

  if (outcome.flooded) {
    fault.message += "Your code printed without end, and was stopped. Look for a loop that prints.";
  } else if (fault.hung) {
    fault.message += "Your code ran too long, and was stopped. Look for a loop that never ends.";
    if (outcome.printed > 100'000) fault.message += " It also printed a lot, which is slow.";
  } else if (contains(report["exception"], "bad_alloc")) {
    fault.message += "Your code ran out of memory. Look for a list that grows without end.";
  } else if (report.has("exception")) {
    fault.message += "Your code threw an exception: " + report["exception"];
  } else if (const std::string words = last_words(outcome.output_tail); !words.empty()) {
    fault.message += words;
  } else if (signal != 0) {
    fault.message += signal_cause(signal);
  } else {
    fault.message += fmt::format(
        "Your code ended the program with exit({}) before the work was done. Return a value "
        "instead.",
        outcome.status);
  }
  fault.message = printable(fault.message);
  return fault;
}

}  // namespace plab
