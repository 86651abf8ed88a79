/// \file
/// The instructor's `course.toml`. Course's constructor reads it.
#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// `given`, or else PLAB_COURSE, or else the course.toml of the work folder or of the checkout.
/// Empty if none is named and there is none.
fs::path find_course_file(const Project& project, const fs::path& given = {});

/// Who a copy of the course file is for. Students get no seed, column or other student's name.
enum class CourseFileAudience { students, graders };

/// A course file for a copy that holds only these labs.
std::string course_file_text(const Course& course, const Labs& labs, CourseFileAudience audience);

}  // namespace plab
