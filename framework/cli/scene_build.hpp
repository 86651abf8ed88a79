#pragma once

#include "cli/commands.hpp"
#include "runtime/job.hpp"

namespace plab::cli {

/// Builds the code that a planned job runs, and fills in its `hosted` and `workshop`. A stage that
/// does not build is left to its starter. If the user's own scene does not, `hosted` stays empty.
/// Either is reported on standard error and in `workshop.errors`. Returns the stages that it uses.
Stages build_job(Context context, const std::string& last_stage, Job& job);

}  // namespace plab::cli
