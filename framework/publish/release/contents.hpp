/// \file
/// The files of a release. Only what is listed here goes in; leaks.hpp then checks the result.
#pragma once

#include "course/project.hpp"
#include "publish/release/plan.hpp"
#include "support/folders.hpp"

namespace plab {

struct ReleaseContents {
  ReleaseRecord record;
  FileSet files;     ///< By path from the release's top, without the record and the listing.
  Strings left_out;  ///< Files in the chosen labs' folders that are not on the list.
};

ReleaseContents release_contents(const Project& project, const Course& course,
                                 const ReleasePlan& plan);

/// The names of the pages of `docs/` that students get.
Strings students_pages();

}  // namespace plab
