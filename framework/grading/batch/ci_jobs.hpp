#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Writes the file of grading jobs for `service`, which is "github" or "gitlab". Returns the exit
/// status.
int write_ci_jobs(CourseContext context, const std::string& service, int shards);

}  // namespace plab
