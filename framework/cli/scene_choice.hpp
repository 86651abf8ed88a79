#pragma once

#include "cli/commands.hpp"
#include "runtime/job.hpp"

namespace plab::cli {

/// The job that the arguments of `demo` or `run` ask for, short of the code to run. Throws
/// InputError, so that bad input is refused before anything is built.
Job plan_job(Context context, const SceneArguments& arguments);

/// Whether a job takes OpenGL, and so the viewer.
bool needs_graphics(const Job& job);

/// Every lab's scenes, each lab's followed by the presets in its `presets` folder.
std::vector<CatalogueEntry> shipped_catalogue(Context context);

/// The lab of a scene named "LAB/NAME".
const Lab& lab_of_scene(const Course& course, const std::string& scene);
bool is_lecture(const Course& course, const std::string& scene);

/// Where the traces of a scene's lab are, or "" for a scene of the user's own.
std::string ghosts_folder(Context context, const std::string& scene);

}  // namespace plab::cli
