#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Writes a lab's autograder, which holds all that builds the grader. Returns the exit status.
int write_gradescope_zip(CourseContext context, const std::string& lab_name,
                         const std::string& out);

}  // namespace plab
