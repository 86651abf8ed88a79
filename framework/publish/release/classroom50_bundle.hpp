#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct BundleRequest {
  std::string lab, out, supplied;
  Strings allowed;
  bool publish_early = false;
};

/// Plans, checks and writes a lab's public autograder for Classroom 50. Returns the exit status.
int write_classroom50_bundle(CourseContext context, const BundleRequest& request);

}  // namespace plab
