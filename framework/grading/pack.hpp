#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Writes a lab's zip to the file or folder `out`, and grades it on the visible tests. With no
/// `lab_name` it takes the last lab that is started. Returns the exit status.
int pack_lab(CourseContext context, const std::string& lab_name, const std::string& out);

}  // namespace plab
