#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct TotalsRequest {
  Strings folders;
  std::string out, roster;
};

/// Writes each student's weighted total of the labs as a CSV file. Returns the exit status.
int write_term_totals(CourseContext context, const TotalsRequest& request);

}  // namespace plab
