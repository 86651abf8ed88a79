#pragma once

#include "course/course.hpp"
#include "course/project.hpp"
#include "runtime/job.hpp"

namespace plab {

/// Builds the code that a planned job runs, and fills in its `host_config` and `reload`. A stage
/// that does not build is left to its starter. If the user's own scene does not, `host_config`
/// stays empty. Either is reported on standard error and in `reload.errors`. Returns the stages
/// that it uses.
Stages build_job(CourseContext context, const std::string& last_stage, Job& job);

}  // namespace plab
