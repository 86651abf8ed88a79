/// \file
/// The copies of graded files in a folder of results, which are kept under their receipts for
/// regrades, appeals and similarity checks.
#pragma once

#include "grading/results/grade_record.hpp"
#include "grading/submission.hpp"

namespace plab {

fs::path stored_zip(const fs::path& folder, const std::string& receipt);
void store_files(const fs::path& folder, const Submission& submission);
void copy_stored_files(const fs::path& from_folder, const fs::path& to_folder);

/// Throws InputError if they are neither stored nor still at the record's path.
Submission read_stored_files(const fs::path& folder, const Lab& lab, const GradeRecord& record);

}  // namespace plab
