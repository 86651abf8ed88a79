/// \file
/// The files of a release. Only what is listed here goes in; leaks.hpp then checks the result.
#pragma once

#include "course/project.hpp"
#include "course/release/plan.hpp"

namespace plab {

inline constexpr std::size_t max_released_bytes = 64 << 20;

struct ReleaseContents {
  ReleaseRecord record;
  FileSet files;     ///< By path from the release's top, the record's own files aside.
  Strings left_out;  ///< Files in the chosen labs' folders that are not on the list.
};

ReleaseContents release_contents(const Project& project, const Course& course,
                                 const ReleasePlan& plan);

/// The names of the pages of `docs/` that students get.
Strings students_pages();

/// The files under a folder of `root`, by path from `root`, less those of folders named in
/// `skipped`. Throws InputError if there are over 20,000.
Strings files_under(const fs::path& root, const std::string& folder, const Strings& skipped = {});

}  // namespace plab
