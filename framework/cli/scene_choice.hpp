#pragma once

#include "cli/commands.hpp"
#include "scene/job.hpp"

namespace plab::cli {

/// The job that the arguments of `demo` or `run` ask for, short of the code to run. Throws
/// InputError, so that bad input is refused before anything is built.
Job plan_job(Context context, const SceneArguments& arguments);

/// The lab of a scene named "LAB/NAME".
const Lab& lab_of_scene(const Course& course, const std::string& scene);

}  // namespace plab::cli
