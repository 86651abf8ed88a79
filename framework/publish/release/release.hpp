#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct ReleaseRequest {
  std::string folder, labs, solutions, address;
  Strings allowed;
  bool supply = false, supply_scenes = false, dry_run = false, publish_early = false,
       new_course_file = false;
};

/// Plans, checks, writes and commits a students' repository. Returns the exit status.
int make_release(CourseContext context, const ReleaseRequest& request);

/// Throws InputError if a stage of the release in `folder` is no longer in the course, while the
/// new release's `files` still call it. None of that lab's scenes would load.
void require_removed_stages_unused(const Course& course, const fs::path& folder,
                                   const FileSet& files);

}  // namespace plab
