/// \file
/// The student's stage files, beside the reference and the starters that they began as.
#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

std::string solution_text(const Project& project, const Stage& stage);
std::string starter_text(const Project& project, const Stage& stage);

/// The student's file, or "" if it cannot be read; building it will say why.
std::string student_text(const Project& project, const Stage& stage);

/// Whether a student may keep code of their own in a file of this name, beside their stages.
bool is_header(const fs::path& file);

/// The text of all the headers in a folder, to tell whether one has been saved.
std::string headers_text(const fs::path& folder);

/// Whether the student's file is still the starter, line ends aside.
bool is_untouched(const Project& project, const Stage& stage);

/// The latest lab with a stage that is not untouched, or null.
const Lab* last_started_lab(const Project& project, const Course& course);

/// A digest of what in a lab decides whether a stage builds, and is never taken from a student: its
/// header, and what each stage needs. `author starters` records it in given_file().
std::string given_digest(const Project& project, const Lab& lab);
fs::path given_file(const Project& project, const Lab& lab);
/// Whether they differ from the record.
bool is_given_changed(const Project& project, const Lab& lab);

/// Writes a file. If that changes it, first copies it to a new folder under `.plab/backups`, and
/// returns the copy's path.
fs::path replace_keeping_copy(const Project& project, const fs::path& file, std::string_view bytes);

}  // namespace plab
