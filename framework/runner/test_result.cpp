#include "runner/test_result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "platform/host_report.hpp"

namespace plab {
namespace {

constexpr std::size_t shown_lines = 8;

std::string first_lines(const std::string& output) {
  Strings lines = split(printable(output, 800), '\n');
  if (lines.size() > shown_lines) {
    lines.resize(shown_lines);
    lines.emplace_back("[…]");
  }
  return join(lines, "\n");
}

/// The records of a report that have these keys.
std::string records_of(const HostReport& report, const Strings& keys) {
  std::string bytes;
  for (const std::string& key : keys) {
    for (const std::string& value : report.all(key))
      bytes.append(key).append(1, '\0').append(value).append(1, '\0');
  }
  return bytes;
}

}  // namespace

SupervisedResult combined_result(const PairResult& pair) {
  const HostReport test{pair.test.report};
  const HostReport stage{pair.stage.report};
  const bool stage_ended_first = test["signal"] == std::to_string(SIGPIPE);
  SupervisedResult result = stage_ended_first ? pair.stage : pair.test;
  if (stage_ended_first) {
    result.report =
        records_of(stage, {"signal", "null_pointer", "exception", "unwritten_stage",
                           "unwritten_function", "cannot_load", "rule", "frame", "thread_frame"}) +
        records_of(test, {"heavy_traffic", "input", "frame", "thread_frame"});
  } else {
    // The last field of a report that was cut short must not pair up with the stage's records.
    result.report = records_of(test, {"passed", "failure", "heavy_traffic", "signal",
                                      "null_pointer", "exception", "unwritten_stage",
                                      "unwritten_function", "input", "frame", "thread_frame"}) +
                    records_of(stage, {"rule", "frame", "thread_frame"});
    result.output = pair.stage.output + pair.test.output;
    result.printed += pair.stage.printed;
  }
  result.filled_disk = pair.stage.filled_disk;
  return result;
}

void read_test_result(const Course& course, const Stage& stage, const HostConfig& host,
                      const SupervisedResult& result, TestVerdict& test) {
  const HostReport report{result.report};
  test.in_process |= report.has("in_process");
  test.heavy_traffic = report.has("heavy_traffic");
  if (result.filled_disk) {
    test.status = Status::crashed;
    test.message = fmt::format("Your code wrote over {} MB of files, and was stopped.",
                               course.limits().disk_megabytes);
  } else if (report.has("passed") && result.status == 0 && !report.has("failure")) {
    test.status = Status::passed;
  } else if (report.has("failure")) {
    test.status = Status::failed;
    test.message = printable(report["failure"]);
    test.printed = first_lines(result.output);
  } else if (report.has("unwritten_stage")) {
    // A not_written() line that was copied from another stage names that stage, but blocks nothing.
    const Stages needs = course.with_needs({&stage});
    const auto need = std::find_if(needs.begin(), needs.end() - 1, [&](const Stage* each) {
      return each->id == report["unwritten_stage"];
    });
    const std::string function = printable(report["unwritten_function"]);
    test.status = *need == &stage ? Status::not_started : Status::blocked;
    test.message = *need == &stage ? fmt::format("`{}` is not written yet.", function)
                                   : fmt::format("It needs `{}`, of stage {}: ./plab test {}",
                                                 function, (*need)->id, (*need)->short_id());
  } else if (report.has("cannot_load")) {
    test.status = Status::build_error;
    test.message = printable("Your stage cannot be loaded: " + report["cannot_load"]);
  } else {
    const HostFailure failure = explain_failure(host, result);
    test.status = failure.hung ? Status::timed_out : Status::crashed;
    test.message = failure.message;
    // After an abort the output is a library's or a sanitizer's, which the message sums up.
    if (!failure.aborted) test.printed = first_lines(result.output);
  }
  if (is_failure(test.status) && report.has("rule")) {
    test.message = std::string{trim(test.message)} + "\n" + printable(report["rule"], 400);
  }
}

}  // namespace plab
