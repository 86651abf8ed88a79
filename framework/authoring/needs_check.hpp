#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Describes each stage of another lab that is in a stage's `needs` only because a scene calls it.
/// Such a need blames students for a stage that theirs never calls, and makes a release publish it.
Strings find_needs_of_scenes(const Project& project, const Course& course, const Lab& lab);

}  // namespace plab
