#pragma once

#include "grading/results/mark.hpp"
#include "grading/submission.hpp"

namespace plab {

/// A digest of the files that differ from the starters, without their white space.
std::string work_digest(const Submission& submission, const FileSet& starters);

/// Flags each student whose work is the same as that of someone outside their group. Submissions
/// in which no stage is started are not compared.
void flag_identical_work(std::vector<Mark>& marks);

}  // namespace plab
