/// \file
/// Checks that a release does not lose or break what the last one gave to students.
#pragma once

#include <string>

#include "course/project.hpp"
#include "course/release_record.hpp"

namespace plab {

/// What a release records of its course file: the path within the course, or "" if there is none.
/// The record is public, so a file that lies elsewhere is given as ".../NAME".
std::string course_file_name(const Project& project, const Course& course);

/// Throws InputError if the release in `folder` was made with a course file, and `course` was read
/// with another one or with none.
void require_same_course_file(const Project& project, const Course& course, const fs::path& folder);

/// Throws InputError if a stage of the release in `folder` is no longer in the course, while the
/// new release's `files` still call it. None of that lab's scenes would load.
void require_removed_stages_unused(const Course& course, const fs::path& folder,
                                   const FileSet& files);

}  // namespace plab
