/// \file
/// The files of the course that a page or a slide names.
#pragma once

#include <string>

#include "core/files.hpp"

namespace plab {

/// The path from the course's root of what a page in `folder` calls `target`. Throws InputError if
/// that is outside the course, or on the web.
std::string course_path(const fs::path& folder, const std::string& target);

/// Reads a picture of the course into `files`, and returns its path there, which is under
/// `pictures/` and safe in any link. Throws InputError if it is missing, or is not a picture.
std::string add_picture(const fs::path& root, const std::string& path, FileSet& files);

/// Throws InputError if a path is in both, with other bytes.
void add_files(const FileSet& more, FileSet& files);

/// `text` with "_" for each byte that is not an ASCII letter or digit, and not among `kept`.
std::string safe_name(std::string text, std::string_view kept = "");

}  // namespace plab
