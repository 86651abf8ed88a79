#include "runner/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace plab {
namespace {

/// Keeps 7.499999999999999 out of gradebooks.
double to_hundredths(double score) {
  return std::round(score * 100) / 100;
}

std::size_t count_with(Status status, const std::vector<TestVerdict>& tests) {
  return std::count_if(tests.begin(), tests.end(),
                       [&](const TestVerdict& test) { return test.status == status; });
}

Status overall_status(const std::vector<TestVerdict>& tests) {
  if (count_with(Status::not_started, tests) == tests.size()) return Status::not_started;
  if (count_with(Status::passed, tests) == tests.size()) return Status::passed;
  for (const Status status :
       {Status::build_error, Status::crashed, Status::timed_out, Status::failed, Status::blocked}) {
    if (count_with(status, tests) > 0) return status;
  }
  return Status::failed;  // Some functions pass, and the rest are not written.
}

}  // namespace

std::string_view status_name(Status status) {
  constexpr std::array names{"passed",      "failed",  "not_started", "blocked",
                             "build_error", "crashed", "timed_out"};
  return names.at(static_cast<std::size_t>(status));
}

bool is_failure(Status status) {
  return status == Status::failed || status == Status::crashed || status == Status::timed_out;
}

bool is_waiting(Status status) {
  return status == Status::not_started || status == Status::blocked;
}

std::size_t StageVerdict::passed_count() const {
  return count_with(Status::passed, tests);
}

bool StageVerdict::has_failed_test() const {
  return std::any_of(tests.begin(), tests.end(),
                     [](const TestVerdict& test) { return is_failure(test.status); });
}

StageVerdict make_stage_verdict(const Stage& stage, std::vector<TestVerdict> tests,
                                double hidden_share) {
  struct Tally {
    double passed = 0, all = 0;
    double share() const { return all > 0 ? passed / all : 0; }
  } visible, hidden;
  const Status status = overall_status(tests);
  for (const TestVerdict& test : tests) {
    Tally& tally = test.hidden ? hidden : visible;
    tally.all += 1;
    tally.passed += (test.in_process ? status : test.status) == Status::passed ? 1 : 0;
  }
  const double weight = hidden.all > 0 ? hidden_share : 0;
  const double share = (1 - weight) * visible.share() + weight * hidden.share();
  return {&stage, status, to_hundredths(stage.points * share), std::move(tests)};
}

double total_score(const Verdicts& verdicts) {
  double sum = 0;
  for (const StageVerdict& verdict : verdicts) sum += verdict.score;
  return to_hundredths(sum);
}

double total_points(const Verdicts& verdicts) {
  double sum = 0;
  for (const StageVerdict& verdict : verdicts) sum += verdict.stage->points;
  return to_hundredths(sum);
}

}  // namespace plab
