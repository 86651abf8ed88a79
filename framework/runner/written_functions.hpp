/// \file
/// Works out which of the stages' functions a scene can call.
#pragma once

#include <vector>

#include "course/course.hpp"
#include "course/project.hpp"
#include "platform/function_table.hpp"
#include "platform/host_launch.hpp"

namespace plab {

/// An entry for each function of `stages`, from the source code of its library in `libraries`,
/// which has the same order.
std::vector<FunctionEntry> make_function_table(const Project& project, const Course& course,
                                               const Stages& stages,
                                               const std::vector<StageLibrary>& libraries);

}  // namespace plab
