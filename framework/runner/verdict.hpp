#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"

namespace plab {

enum class Status { passed, failed, not_started, blocked, build_error, crashed, timed_out };

/// The name that JSON gives it.
std::string_view status_name(Status status);

/// Whether code ran and went wrong: it failed, crashed or timed out.
bool is_failure(Status status);
/// Whether code is missing: it is not started, or blocked by another stage.
bool is_waiting(Status status);

struct TestVerdict {
  std::string name;
  bool hidden = false;
  Status status = Status::failed;
  std::string message{};
  std::string printed{};       ///< The start of what the student's code printed.
  bool in_process = false;     ///< Grading runs it in the student's process: see run_in_process().
  bool heavy_traffic = false;  ///< It made more remote calls than `author check` allows.
  bool undefined_behaviour = false;  ///< It crashed in a way that the sanitizers may explain.
};

struct StageVerdict {
  const Stage* stage = nullptr;
  Status status = Status::not_started;
  double score = 0;
  std::vector<TestVerdict> tests{};
  std::string note{};  ///< About the whole stage: an error, a cause, or what blocks it.

  std::size_t passed_count() const;
  /// A stage that is only partly written has the status `failed`, but may have no such test.
  bool has_failed_test() const;
};

using Verdicts = std::vector<StageVerdict>;

/// Sums up a stage's tests. The visible ones share its points equally; if hidden ones were run,
/// they share `hidden_share` of the points, and the visible ones the rest. A test that runs
/// in the student's process counts only if all the others have passed.
StageVerdict make_stage_verdict(const Stage& stage, std::vector<TestVerdict> tests,
                                double hidden_share);

double total_score(const Verdicts& verdicts);
double total_points(const Verdicts& verdicts);

}  // namespace plab
