#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// What to do next among `stages`, or else in the course, with the commands for it.
std::string next_step(CourseContext context, const Stages& stages);

}  // namespace plab
