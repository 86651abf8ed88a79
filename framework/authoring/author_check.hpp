#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Prints whether each claim of the proof holds for the selected stages. Returns the exit status.
int report_proof(CourseContext context, const std::string& selection, int seeds, bool brief);

/// The same for how many of their mutants are caught. A `sample` of 0 tries all of them.
int report_mutants(CourseContext context, const std::string& selection, std::size_t sample,
                   std::uint64_t seed);

}  // namespace plab
