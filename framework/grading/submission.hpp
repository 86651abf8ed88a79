#pragma once

#include <string>

#include "course/course.hpp"
#include "grading/zip.hpp"

namespace plab {

/// What is taken from a student for one lab: its stage files, and the headers added beside them.
struct Submission {
  FileSet files;  ///< By file name, as UTF-8 with LF.

  /// 16 hexadecimal digits that depend on the files' names and text, and not on how they came.
  std::string receipt() const;
};

enum class Search { everywhere, top_only };

/// Finds a lab's files anywhere in a folder or zip, or failing that in the zips that it holds. A
/// file under `labs/LAB` is taken before one elsewhere, that before one renamed like "1_a (2).cpp",
/// and any before one that equals its entry in `starters`. Throws InputError if the path cannot be
/// read, or if two files that fit equally well differ.
Submission read_submission(const Lab& lab, const fs::path& path, const FileSet& starters = {},
                           Search search = Search::everywhere);

}  // namespace plab
