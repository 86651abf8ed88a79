/// \file
/// Students' feedback and the instructor's pages. Names and students' output stay text in each.
#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// What one student is told.
std::string feedback_text(const Lab& lab, const Mark& mark, Disclosure disclosure);

/// Gradescope's results.json. Stages that the mark lacks were not reached. It has no score if the
/// mark has none, which Gradescope shows as an error and not as a zero.
std::string gradescope_json(const Lab& lab, const Mark& mark);

/// The page for the instructor. It links to those pages of code that `folder` has.
std::string class_page(const Results& results, const fs::path& folder);

/// A submission's files as a page, and its path in a folder of results.
std::string code_page(const std::string& receipt, const FileSet& files);
std::string code_page_path(const std::string& receipt);

}  // namespace plab
