/// \file
/// The forms in which a lab's results are written. Names and students' output stay text in each.
#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// What one student is told. Without `show_hidden` it gives no mark, which would betray them.
std::string feedback_text(const Lab& lab, const Mark& mark, bool show_hidden);

/// Gradescope's results.json. Stages that the mark lacks were not reached. It has no score if the
/// mark has none, which Gradescope shows as an error and not as a zero.
std::string gradescope_json(const Lab& lab, const Mark& mark);

std::string grades_csv(const Results& results);
std::string class_junit(const Results& results);
/// For a job's summary on GitHub.
std::string summary_markdown(const Results& results);
/// One page that needs no other file.
std::string class_page(const Results& results);

}  // namespace plab
