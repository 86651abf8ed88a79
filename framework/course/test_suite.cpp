#include "course/test_suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <random>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "core/report.hpp"

namespace plab {
namespace {

constexpr std::size_t shown_lines = 8;

std::string module_name(const Lab& lab, bool hidden) {
  return (hidden ? "hidden_" : "tests_") + lab.id;
}

/// Builds the tests, and hands on the project so that a constructor can do this first.
const Project& with_tests_built(const Project& project, const Lab& lab,
                                const TestOptions& options) {
  Strings targets{"plab_host", module_name(lab, false)};
  if (options.hidden) targets.push_back(module_name(lab, true));
  if (options.flavour == Flavour::sanitized) targets.emplace_back("plab_sanitizing_host");
  project.build_targets(targets);
  return project;
}

TestOptions possible(TestOptions options, const Project& project, const Lab& lab) {
  options.hidden &= !folder_entries(project.root / "tests" / lab.id / "hidden").empty();
  return options;
}

std::string first_lines(const std::string& output) {
  Strings lines = split(printable(output, 800), '\n');
  if (lines.size() > shown_lines) {
    lines.resize(shown_lines);
    lines.emplace_back("[…]");
  }
  return join(lines, "\n");
}

}  // namespace

TestSuite::TestSuite(const Project& project, const Course& course, const Lab& lab,
                     TestOptions options)
    : course_{course},
      lab_{lab},
      options_{possible(options, project, lab)},
      builder_{with_tests_built(project, lab, options_), course, lab.all_stages()} {
  list_tests(false);
  for (const Stage& stage : lab.stages) {
    if (tests_.contains(stage.name)) continue;
    throw InputError{
        fmt::format("stage {} has no test in tests/{}/{}", stage.id, lab.id, stage.name)};
  }
  if (options_.hidden) list_tests(true);
  if (tests_.size() != lab.stages.size()) {
    throw InputError{fmt::format("a file of tests in tests/{} is named after no stage", lab.id)};
  }
}

Hosted TestSuite::hosted(bool hidden, const Cast& cast) const {
  return builder_.hosted(module_name(lab_, hidden), cast, options_.flavour);
}

Cast TestSuite::cast_with(const Stage& stage, const StageLibrary& answer,
                          const Cast& others) const {
  Cast cast{{stage.id, answer}};
  for (const Stage* need : course_.with_needs({&stage})) {
    if (others.contains(need->id)) cast.emplace(need->id, others.at(need->id));
  }
  return cast;
}

void TestSuite::list_tests(bool hidden) {
  const Outcome outcome = run_captured(host_command(hosted(hidden, {}), test_limits, {}));
  const Report report{outcome.report};
  if (outcome.status != 0) {
    throw std::runtime_error{fmt::format("the tests of {} do not start: {}{}", lab_.id,
                                         report["cannot_load"], outcome.output)};
  }
  for (const std::string& line : report.all("test")) {
    const std::size_t space = line.find(' ');
    tests_[fs::path{line.substr(space + 1)}.filename()].push_back({line.substr(0, space), hidden});
  }
}

void TestSuite::run_test(const Stage& stage, const Cast& cast, std::uint64_t seed,
                         TestVerdict& test) const {
  std::random_device entropy;
  const std::string token = fmt::format("{:x}{:x}", entropy(), entropy());
  const CourseLimits& set = course_.limits();
  HostLimits limits{set.cpu_seconds, set.wall_seconds, set.megabytes};
  if (options_.flavour != Flavour::optimised)
    limits = {10 * set.cpu_seconds, 3 * set.wall_seconds, set.megabytes};
  const Limits outer{limits.wall_seconds + 2.0, static_cast<std::size_t>(set.output_megabytes)
                                                    << 20U};
  const Hosted host = hosted(test.hidden, cast);
  const Command command = host_command(host, limits, {test.name, std::to_string(seed), token});
  Outcome outcome = run_captured(command, outer);
  // A machine that is short of memory kills any process, however blameless.
  if (outcome.signal == SIGKILL && !outcome.timed_out && !outcome.flooded) {
    outcome = run_captured(command, outer);
  }
  read_test_outcome(course_, stage, host, outcome, token, test);
}

void read_test_outcome(const Course& course, const Stage& stage, const Hosted& host,
                       const Outcome& outcome, const std::string& token, TestVerdict& test) {
  const Report report{outcome.report};
  if (report["passed"] == token && outcome.status == 0 && !report.has("failure")) {
    test.status = Status::passed;
  } else if (report.has("failure")) {
    test.status = Status::failed;
    test.message = printable(report["failure"]);
    test.printed = first_lines(outcome.output);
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
    const Fault fault = explain_fault(host, outcome);
    test.status = fault.hung ? Status::timed_out : Status::crashed;
    test.message = fault.message;
    // After an abort the output is a library's or a sanitizer's, which the message sums up.
    if (!fault.aborted) test.printed = first_lines(outcome.output);
  }
}

StageVerdict TestSuite::run(const Stage& stage, const Cast& cast, std::uint64_t seed) const {
  std::vector<TestVerdict> tests = tests_.at(stage.name);
  parallel_for(tests.size(), [&](std::size_t i) { run_test(stage, cast, seed, tests[i]); });
  StageVerdict verdict = judge(stage, std::move(tests), lab_.hidden_share);
  for (const TestVerdict& test : verdict.tests) {
    if (test.status == verdict.status &&
        (test.status == Status::blocked || test.status == Status::build_error)) {
      verdict.note = test.message;
    }
  }
  return verdict;
}

StageVerdict TestSuite::run(const Stage& stage, const StageBuild& answer, const Cast& others,
                            std::uint64_t seed) const {
  if (!answer.library) return without_running(stage, Status::build_error, answer.error);
  StageVerdict verdict = run(stage, cast_with(stage, *answer.library, others), seed);
  const bool wrong = verdict.status != Status::passed && verdict.status != Status::not_started;
  if (wrong && verdict.note.empty() && !answer.warning.empty()) {
    verdict.note = "The compiler warns: " + answer.warning;
  }
  return verdict;
}

bool TestSuite::passes(const Stage& stage, const StageLibrary& answer, const Cast& others,
                       std::uint64_t seed) const {
  const Cast cast = cast_with(stage, answer, others);
  for (TestVerdict test : tests_.at(stage.name)) {
    run_test(stage, cast, seed, test);
    if (test.status != Status::passed) return false;
  }
  return true;
}

StageVerdict TestSuite::without_running(const Stage& stage, Status status,
                                        const std::string& note) const {
  StageVerdict verdict{&stage, status, 0, tests_.at(stage.name), note};
  for (TestVerdict& test : verdict.tests) {
    test.status = status;
    test.message = note;
  }
  return verdict;
}

Command TestSuite::bare_command(const TestVerdict& test, const Cast& cast,
                                std::uint64_t seed) const {
  return host_command(hosted(test.hidden, cast), {}, {test.name, std::to_string(seed), test.name});
}

}  // namespace plab
