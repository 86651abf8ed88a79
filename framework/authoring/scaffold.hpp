#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct NewLab {
  std::string id;
  Strings files;  ///< From the project's root.
};

/// Writes a complete lab from the patterns in `scaffold/`, with its starters. `name` is
/// "14_orbits", or "orbits" for the next number. Throws InputError, and writes nothing, if it is
/// taken or will not do.
NewLab scaffold_lab(const Project& project, const Course& course, const std::string& name,
                    std::string title);

}  // namespace plab
