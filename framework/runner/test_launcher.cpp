#include "runner/test_launcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <random>

#include "platform/host_report.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr int max_tries = 3;

/// The time for code that is fast enough by itself, but makes millions of calls to a callback.
constexpr int time_factor_for_callbacks = 20;

/// A host reports this before it loads any stage, so no stage can prevent it.
void require_started(const SupervisedResult& result) {
  if (HostReport{result.report}.has("started") || result.passed_deadline) return;
  throw MachineError{"the tests did not start: " + printable(result.output, 200)};
}

std::string first_lines(const std::string& output) {
  constexpr std::size_t shown_lines = 8;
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

/// The result that one process would have had, if it had held both the test and the stage. A pass
/// or a failed check is taken only from the test's process. The stage's process supplies what was
/// printed and, if it ended first, the reason.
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

/// Fills in the status and the message of `test`. `host` holds the libraries that were loaded.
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
    test.undefined_behaviour = failure.undefined_behaviour;
    // After an abort the output is a library's or a sanitizer's, which the message sums up.
    if (!failure.aborted) test.printed = first_lines(result.output);
  }
  if (is_failure(test.status) && report.has("rule")) {
    test.message = std::string{trim(test.message)} + "\n" + printable(report["rule"], 400);
  }
}

}  // namespace

SupervisedProgram TestLauncher::program(Workspace& workspace, HostConfig host,
                                        const Strings& arguments, const TestJob& job) const {
  for (const std::string& flag : project_.flags("link")) {
    if (flag.starts_with("/")) workspace.share_public(flag);
  }
  if (!proxy_.empty()) workspace.share_public(project_.tool("remote_library"));
  host.host = workspace.share_public(host.host);
  const auto share = [&](const std::string& file) {
    return file == proxy_ || public_files_.contains(file) ? workspace.share_public(file)
                                                          : workspace.share(file);
  };
  host.module = share(host.module);
  for (StageLibrary& stage : host.stages) stage.library = share(stage.library);

  const CourseLimits& set = course_.limits();
  Command command = host_command(host, {.megabytes = set.megabytes}, arguments);
  command.environment.push_back("PLAB_TEST_THREADS=" + std::to_string(set.threads));
  command.environment.emplace_back("MALLOC_ARENA_MAX=2");  // Each arena reserves 64 MB.

  // Time in the kernel, which is what remote calls mostly take, has a looser limit. The extra
  // second is for the rest of their cost.
  const bool slow = mode_ != BuildMode::optimised;
  const int seconds =
      (set.cpu_seconds * (slow ? 10 : 1) + (proxy_.empty() ? 0 : 1)) * job.time_factor;
  // AddressSanitizer reserves terabytes of addresses, so there the host alone limits memory.
  const bool sanitized = mode_ == BuildMode::sanitized || project_.tool("sanitized") == "ON";
  return {workspace,
          command,
          {.cpu_seconds = 2 * seconds + (proxy_.empty() ? 0 : 2),
           .user_seconds = seconds,
           .asleep_seconds = set.wall_seconds * (slow ? 3 : 1),
           .megabytes = sanitized ? 0 : set.megabytes,
           .disk_megabytes = set.disk_megabytes,
           .output_megabytes = set.output_megabytes,
           .threads = set.threads,
           .is_test = true,
           .wall_seconds = job.wall_seconds}};
}

SupervisedResult TestLauncher::run_in_one_process(const TestJob& job, const TestVerdict& test,
                                                  std::uint64_t seed) const {
  const auto workspace = executor_.workspace();
  SupervisedResult result =
      run_supervised(program(*workspace, job.host, {test.name, std::to_string(seed)}, job));
  require_started(result);
  return result;
}

SupervisedResult TestLauncher::run_once(const TestJob& job, TestVerdict& test) const {
  if (proxy_.empty()) return run_in_one_process(job, test, job.seed);

  // The test's process has the proxy in place of the answer. The stage's has no test and no seed.
  HostConfig testing = job.host;
  const auto answer =
      std::find_if(testing.stages.begin(), testing.stages.end(),
                   [&](const StageLibrary& each) { return each.stage == job.stage.id; });
  answer->library = proxy_;
  // The proxy also stands in for the later stages, whose libraries may ask for the answer by name.
  testing.stages.erase(answer + 1, testing.stages.end());
  HostConfig serving = job.host;
  serving.module = proxy_;

  const auto test_workspace = executor_.workspace();
  const auto stage_workspace = executor_.workspace();
  SupervisedProgram tester = program(*test_workspace, testing, {test.name}, job);
  tester.command.environment.push_back("PLAB_TEST_SEED=" + std::to_string(job.seed));
  tester.command.environment.emplace_back("PLAB_TEST_HAS_PROXY=1");
  SupervisedProgram server = program(*stage_workspace, serving, {}, job);
  const std::string core = "PLAB_TEST_CORE=" + std::to_string(std::random_device{}() % 1'000'000);
  for (SupervisedProgram* each : {&tester, &server}) each->command.environment.push_back(core);
  const PairResult pair = run_connected(tester, server);

  require_started(pair.test);
  require_started(pair.stage);
  const HostReport report{pair.test.report};
  if (report.has("cannot_load"))
    throw MachineError{"the tests did not load: " + report["cannot_load"]};
  if (pair.test.signal == SIGKILL) throw MachineError{"the system killed a test's process."};
  if (!report.has("in_process")) return combined_result(pair);
  test.in_process = true;
  return run_in_one_process(job, test, public_seed);
}

SupervisedResult TestLauncher::run_with_retries(TestJob job, TestVerdict& test) const {
  const Stopwatch clock;
  const auto remaining = [&, all = job.wall_seconds]() -> const TestJob& {
    job.wall_seconds = all - clock.seconds();
    return job;
  };
  // A machine that is short of memory may kill any process. Code that is killed every time, while
  // the kernel kills nothing for memory, has killed itself.
  SupervisedResult result = run_once(job, test);
  for (int tried = 1; result.signal == SIGKILL && tried < max_tries; ++tried) {
    result = run_once(remaining(), test);
  }
  // A callback costs far more between processes, and the student decides how often it is called.
  // A pass in one process could be forged, so it earns only more time.
  const HostReport report{result.report};
  if (report.has("heavy_traffic") && report["signal"] == std::to_string(SIGXCPU) &&
      HostReport{run_in_one_process(remaining(), test, public_seed).report}.has("passed")) {
    job.time_factor = time_factor_for_callbacks;
    result = run_once(remaining(), test);
  }
  return result;
}

bool TestLauncher::run(const TestJob& job, TestVerdict& test) const {
  const SupervisedResult result = run_with_retries(job, test);
  if (!proxy_.empty() && result.signal == SIGKILL && result.memory_ran_out) {
    throw MachineError{"the system killed a test, because memory ran out."};
  }
  if (!proxy_.empty() && result.starved) {
    throw MachineError{
        "a test stayed within its limits but did not finish. The machine may be overloaded."};
  }

  HostConfig host = job.host;
  host.run_tool = [&](Command tool, const std::string& library) -> ProcessResult {
    const auto workspace = executor_.workspace();
    std::replace(tool.arguments.begin(), tool.arguments.end(), library, workspace->share(library));
    return run_supervised({*workspace, tool, {.wall_seconds = std::min(job.wall_seconds, 20.0)}});
  };
  read_test_result(course_, job.stage, host, result, test);
  return !result.passed_deadline || !is_failure(test.status);
}

}  // namespace plab
