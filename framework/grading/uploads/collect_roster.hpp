#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct CollectRequest {
  std::string roster, out, pattern, at;
};

/// Finds and fetches the repository of each student of a roster. Returns the exit status.
int collect_roster(CourseContext context, const CollectRequest& request);

}  // namespace plab
