/// \file
/// Writes the reports into a folder of results.
#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// For a job's summary on GitHub.
std::string summary_markdown(const Results& results);

/// Copies a report into the folder's `replaced/`, and returns the copy. Empty if there is no
/// report.
fs::path back_up_report(const fs::path& folder, const fs::path& report);

/// Copies to `replaced/` the feedback that is about to be lost, and removes the reports of names
/// that are no longer in use. `earlier` has the receipt that each name's feedback is about.
/// Returns the copy of the last feedback that was on other files, if there is one.
fs::path back_up_old_reports(const fs::path& folder,
                             const std::map<std::string, std::string>& earlier,
                             const Results& results);

/// Writes every report except grades.json and the platform's gradebook.
void write_reports(const fs::path& folder, const Results& results);

}  // namespace plab
