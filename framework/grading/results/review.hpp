#pragma once

#include "grading/results/reporter.hpp"

namespace plab {

struct ReviewRequest {
  std::string folder, student, stage, scene, png;
  bool debug = false;
  IsolationChoice isolation;
};

/// Tests, debugs or shows a graded submission under its grading seed. Returns the exit status.
int review_submission(CourseContext given, const ReviewRequest& request);

}  // namespace plab
