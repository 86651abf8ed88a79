#pragma once

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct MaterialRequest {
  std::string out, labs, solutions;
  Strings allowed;
  bool instructor = false, publish_early = false;
};
struct SlidesRequest : MaterialRequest {
  bool no_clips = false, no_pdf = false;
};

/// Each builds an edition, checks it for leaks, and writes it. They return the exit status.
int write_slides(CourseContext context, const SlidesRequest& request);
int write_site(CourseContext context, const MaterialRequest& request);

}  // namespace plab
