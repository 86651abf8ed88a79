#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Measures and prints the figures of docs/performance.md. Returns the exit status.
int run_benchmarks(CourseContext context, const std::string& selection, bool json);

}  // namespace plab
