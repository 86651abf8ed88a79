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

}  // namespace plab
