/// \file
/// The passages of a course that a public copy must not hold.
#pragma once

#include <string>
#include <vector>

#include "course/project.hpp"

namespace plab {

struct Secret {
  std::string source;  ///< The file that it is from.
  std::string text;
  std::size_t min_runs;  ///< With fewer runs of words of its own, it could be anyone's.
  double share;          ///< A file that holds this much of them quotes it.
};

/// Those of every solution that is not among `published`, and of hidden and private tests,
/// mistakes, notes, alternatives, tuned and shared code, and speaker notes.
std::vector<Secret> course_secrets(const Project& project, const FileSet& published);

}  // namespace plab
