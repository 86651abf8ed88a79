/// \file
/// `changes.csv`: the history of a lab's marks.
#pragma once

#include <optional>

#include "runner/reports/verdict_json.hpp"

namespace plab {

struct MarkChange {
  std::string student;
  std::string before, after;  ///< A score, "ungraded" or "missing".
  std::string why;            ///< Never empty.
};

/// Compares two of a student's entries in grades.json. A null entry means that they are missing.
/// It is also a change if a regrade gives less and the earlier mark is `kept`.
std::optional<MarkChange> change_between(const std::string& student, const Json& before,
                                         const Json& after, bool kept);

/// Appends the changes to the file. One that is already the student's last line is not repeated,
/// which happens when a command is run again after it was interrupted.
void log_changes(const fs::path& file, const std::vector<MarkChange>& changes);

}  // namespace plab
