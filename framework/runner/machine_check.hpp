#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Prints what this machine can and cannot do. Returns the exit status.
int check_machine(CourseContext context);

}  // namespace plab
