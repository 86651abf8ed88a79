/// \file
/// The student's stage files, the reference solutions and the starters.
#pragma once

#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

std::string solution_text(const Project& project, const Stage& stage);
/// Generated from the solution, or in a release the one that it stores.
std::string starter_text(const Project& project, const Stage& stage);
/// The other right answers to stage N: `solutions/LAB/alternatives/N_*`.
std::vector<fs::path> alternative_files(const Project& project, const Stage& stage);

/// Whether this copy of the course holds the stage's solution. A release may not.
bool has_solution(const Project& project, const Stage& stage);
/// Throws InputError unless it holds all of theirs. `instead` says what works without them.
void require_solutions(const Project& project, const Stages& stages, std::string_view instead);

/// The ids of the labs whose solutions the student's later labs run on, from `borrowed.toml`.
Strings borrowed_labs(const Project& project);
void save_borrowed_labs(const Project& project, Strings labs);
/// Whether other labs call this stage's solution, because it is supplied or its lab is borrowed.
bool uses_solution(const Project& project, const Stage& stage);

/// The student's file, or "" if it cannot be read; building it will say why.
std::string student_text(const Project& project, const Stage& stage);

/// Whether a student may keep code of their own in a file of this name, beside their stages.
bool is_header(const fs::path& file);

/// The text of all the headers in a folder, to tell whether one has been saved.
std::string headers_text(const fs::path& folder);

/// Whether the student's file is still the starter, ignoring line ends. A supplied stage always is.
bool is_untouched(const Project& project, const Stage& stage);

/// The latest lab with a stage that is not untouched, or null.
const Lab* last_started_lab(const Project& project, const Course& course);

/// The files in which `author starters` records a digest of the lab's header and its stages' needs,
/// by path from the root. Private stages have a file of their own.
FileSet interface_digest_files(const Project& project, const Lab& lab);
/// Whether the header or the needs differ from what those files record.
bool is_interface_changed(const Project& project, const Lab& lab);

/// Copies a file or folder to a new folder under `state/backups`, and returns the copy's path.
fs::path back_up(const fs::path& state, const fs::path& file);

/// Writes a file. If that changes it, first copies it to a new folder under `.plab/backups`, and
/// returns the copy's path.
fs::path write_with_backup(const Project& project, const fs::path& file, std::string_view bytes);

}  // namespace plab
