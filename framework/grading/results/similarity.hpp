/// \file
/// Detects code that was copied from the reference or from another student.
#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// A similarity from which an answer is flagged.
inline constexpr double near_copy = 0.9;

/// The share, from 0 to 1, of the reference's own code that is in `answer` too: runs of eight
/// tokens (Broder 1997), whatever the layout, comments and local names. What the starter gives does
/// not count. It is 0 for a reference so short that honest answers come out the same.
double similarity(std::string_view answer, std::string_view reference, std::string_view starter);

/// A digest of the files that differ from the starters, without their white space.
std::string work_digest(const Submission& submission, const FileSet& starters);

/// Flags each student whose work is the same as that of someone outside their group. Submissions
/// in which no stage is started are not compared.
void flag_identical_work(std::vector<Mark>& marks);

}  // namespace plab
