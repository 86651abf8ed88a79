#pragma once

#include "grading/results/reporter.hpp"

namespace plab {

/// `results`, or with `shards`, `merge`.
struct ResultsRequest {
  std::string folder;
  Strings shards;
  ReportOptions reports;
};

/// Writes a folder of results again, with its overrides and with the shards and Moodle's worksheet
/// if they are given. It runs no test. Returns the exit status.
int update_results(CourseContext context, const ResultsRequest& request);

}  // namespace plab
