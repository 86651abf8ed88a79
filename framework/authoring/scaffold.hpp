#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct NewLab {
  std::string id;
  Strings files;  ///< From the project's root.
};

/// Writes a complete lab from the templates in `scaffold/`, with its starters. `name` is
/// "14_orbits", or "orbits" for the next number. Throws InputError, and writes nothing, if it is
/// taken or is not valid.
NewLab scaffold_lab(const Project& project, const Course& course, const std::string& name,
                    std::string title);

}  // namespace plab
