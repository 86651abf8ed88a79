#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Records the traces that docs/ghosts.md describes, for a lab or with "" for all. Returns the exit
/// status.
int record_ghosts(CourseContext context, const std::string& lab_name);

}  // namespace plab
