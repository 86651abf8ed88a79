#pragma once

#include "course/course.hpp"
#include "course/project.hpp"
#include "runtime/job.hpp"

namespace plab {

/// The options of `demo` and `run`, as they were typed.
struct SceneRequest {
  bool reference = true;  ///< Whether to run the reference solution, or the student's stages.
  std::string scene;
  Strings settings;
  Strings versus;
  std::optional<std::uint64_t> seed;
  int threads = 0;
  bool headless = false, describe = false, present = false, sanitize = false;
  std::optional<int> frames;
  std::optional<double> time;
  std::string size = "1280x720", scale;
  WindowSettings window;  ///< Without its size, scale and ghost, which plan_job() fills in.
  OutputSettings output;  ///< Without its size.
  std::optional<bool> ghost;
  std::string last_stage;  ///< If given, `demo` leaves every later stage unwritten.
  std::string job_file;    ///< If given, the job is written here for a window that is open already.
};

/// The job that a request asks for, without the code to run. Throws InputError, so that bad input
/// is refused before anything is built.
Job plan_job(CourseContext context, const SceneRequest& request);

/// Whether a job needs OpenGL, and so the viewer.
bool needs_graphics(const Job& job);

/// Every lab's scenes, each lab's followed by the presets in its `presets` folder.
std::vector<CatalogueEntry> shipped_catalogue(CourseContext context);

/// The lab of a scene named "LAB/NAME".
inline const Lab& lab_of_scene(const Course& course, const std::string& scene) {
  return course.lab(scene.substr(0, scene.find('/')));
}

bool is_lecture(const Course& course, const std::string& scene);

/// Where the traces of a scene's lab are, or "" for a scene of the user's own.
std::string ghosts_folder(CourseContext context, const std::string& scene);

}  // namespace plab
