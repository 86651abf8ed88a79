/// \file
/// Checks a public copy of the course, whatever chose its files. It finds accidents, such as an
/// answer pasted into a scene, and not a secret that was reworded.
#pragma once

#include "course/project.hpp"
#include "publish/release/plan.hpp"

namespace plab {

/// What a file is by its path, as in "a list of mistakes", or "" if that is no secret.
std::string secret_kind(const std::string& path, const ReleasePlan& plan);

/// One sentence for each of `files` that is secret by its path, quotes what is, or holds the course
/// file's seed or a student's extension. The `allowed` may quote.
Strings find_leaks(const Project& project, const Course& course, const ReleasePlan& plan,
                   const FileSet& files, const Strings& allowed = {});

/// Throws InputError if the outcome would leak a secret. Otherwise prints the plan's warnings.
void approve_publishing(CourseContext context, const ReleasePlan& plan, const FileSet& outcome,
                        const Strings& allowed);

}  // namespace plab
