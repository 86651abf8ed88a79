/// \file
/// What a stage may include and define, so that it builds for the grader as for the student. Each
/// function returns the message for a broken rule, or "".
#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// `includes` are the headers of `file`, libraries' aside, as the compiler spelt them.
std::string include_problem(const Project& project, const Course& course, const Strings& includes,
                            const fs::path& file);

/// A library must define just those of the lab's functions that the starter does. Each is given by
/// what `nm -gC` prints of it.
std::string symbols_problem(const Stage& stage, const std::string& library,
                            const std::string& starter);

}  // namespace plab
