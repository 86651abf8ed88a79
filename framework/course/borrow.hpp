#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Lets later labs run on a lab's published solution, or with `stop` ends that. With no `lab_name`
/// it lists the borrowed labs, or with `stop` ends them all. Returns the exit status.
int borrow_lab(CourseContext context, const std::string& lab_name, bool stop);

}  // namespace plab
