/// \file
/// `grades.json` as a file, and the options that it remembers.
#pragma once

#include "runner/reports/verdict_json.hpp"

namespace plab {

inline constexpr int grades_format = 1;
inline constexpr std::size_t max_grades_bytes = 1 << 30;

/// Throws InputError if the folder has no grades.json, or one that is not of a known format.
Json read_grades(const fs::path& folder);

/// The options that a folder of results was last written with.
struct SavedOptions {
  std::string course_file{};  ///< An absolute path, or "" if there was none.
  bool has_due_date = false;  ///< Whether that file gave the lab one.
  std::string column{};
  bool show_marks = false, show_hidden = false;
  /// Marks that were given under earlier defaults keep them, unless the course file says otherwise.
  bool counts_extensions = false, accepts_late_work = false;
  bool inferred = false;  ///< The folder saved no options, so these follow from its marks.

  /// The policy that the course file is read on top of.
  GradingPolicy default_policy() const;
};

Json options_json(const SavedOptions& options);

/// The defaults if the folder holds no marks yet. Throws InputError if it cannot be read.
SavedOptions read_saved_options(const fs::path& folder);

}  // namespace plab
