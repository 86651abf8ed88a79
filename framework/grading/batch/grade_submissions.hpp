#pragma once

#include "grading/results/reporter.hpp"

namespace plab {

struct GradeRequest {
  std::string path, lab, out, student, roster, times, shard;
  std::optional<std::uint64_t> seed;
  bool whole_class = false, for_gradescope = false;
  int jobs = 0;
  std::optional<int> time_limit;  ///< In seconds.
  IsolationChoice isolation;
  ReportOptions reports;
};

/// Grades one submission or a class, and writes the results. Returns the exit status.
int grade_submissions(CourseContext given, const GradeRequest& request);

}  // namespace plab
