/// \file
/// The Markdown of a release.
#pragma once

#include <string>

#include "publish/release/plan.hpp"

namespace plab {

/// Fills in the template of the students' README, with commands that work in this release.
std::string students_readme(const std::string& text, const Course& course, const ReleasePlan& plan);

/// The page at `path`, with each link to what is not among `files` made plain text, and each such
/// picture left out.
std::string without_dangling_links(const std::string& path, const std::string& text,
                                   const FileSet& files);

}  // namespace plab
