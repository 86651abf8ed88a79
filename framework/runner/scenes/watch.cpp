#include "runner/scenes/watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "core/error.hpp"
#include "course/work.hpp"
#include "platform/system.hpp"
#include "runner/progress.hpp"
#include "runner/reports/verdict_text.hpp"
#include "runner/scenes/scene_build.hpp"
#include "runner/test_session.hpp"
#include "support/file_watcher.hpp"

namespace plab {
namespace {

constexpr std::chrono::milliseconds watch_sleep{10};

Strings lab_folders(const Project& project, const Stages& stages) {
  Strings folders;
  for (const Stage* stage : stages) {
    const std::string folder = (project.work / stage->file()).parent_path();
    if (folders.empty() || folders.back() != folder) folders.push_back(folder);
  }
  return folders;
}

void show(CourseContext context, const Stages& stages) {
  if (stdout_has_colour()) fmt::print("\033[H\033[2J");
  try {
    for (const Stage* stage : stages) run_test_session(context, {.selection = stage->id});
  } catch (const InputError& error) {
    fmt::print(stderr, "plab: {}\n", printable(error.what()));
  }
  fmt::print("\nWatching for the next save. Ctrl-C stops.\n");
}

/// A viewer that builds its scene again at each save. It closes if this process ends.
class WatchedWindow {
 public:
  WatchedWindow(CourseContext context, const SceneRequest& request) {
    Job job = plan_job(context, request);
    if (!has_display()) throw InputError{"--scene needs a display, and there is none."};
    job.run.reference = false;
    job.reload.watching = true;
    build_job(context, "", job);
    write_file(folder_.path() / "job", encode(job));
    viewer_.emplace(Command{{context.project.program("plab_viewer"), folder_.path() / "job"}});
  }

  /// Passes on what it has printed. Once it has closed, gives the exit status.
  std::optional<int> poll() {
    const bool open = viewer_->pump(0);
    fmt::print(stderr, "{}", std::exchange(viewer_->result().output, {}));
    if (open) return std::nullopt;
    const int status = viewer_->result().status;
    if (status == exit_done || status == exit_failed)
      return exit_done;  // The code may break, and be fixed later.
    return status == exit_bad_input ? status : exit_failed;
  }

 private:
  TemporaryFolder folder_;
  std::optional<ChildProcess> viewer_;
};

}  // namespace

int watch_stages(CourseContext context, const std::string& selection,
                 const std::optional<SceneRequest>& shown) {
  const Stages selected = context.course.select(selection);
  const Stages watched = context.course.with_needs(selected);
  const Stage* next = Progress{context.project, context.course}.next(selected);
  Stages current{next == nullptr ? selected.back() : next};
  FileWatcher watcher{take_snapshot(lab_folders(context.project, watched))};
  std::optional<WatchedWindow> window;
  if (shown) {
    SceneRequest request = *shown;
    if (request.scene.empty()) request.scene = current[0]->scene;
    window.emplace(context, request);
  }
  // Someone at work on a scene of their own has no use for the next stage's verdict.
  show(context,
       shown && selection.empty() && contains(shown->scene, own_scene_prefix) ? Stages{} : current);
  for (;;) {
    if (const std::optional<int> status = window ? window->poll() : std::nullopt) return *status;
    std::this_thread::sleep_for(watch_sleep);
    const Strings changed = watcher.poll();
    if (changed.empty()) continue;
    Stages saved = watched;
    std::erase_if(saved, [&](const Stage* stage) {
      return std::find(changed.begin(), changed.end(), context.project.work / stage->file()) ==
             changed.end();
    });
    if (!saved.empty()) current = saved;
    if (!saved.empty() || std::any_of(changed.begin(), changed.end(), is_header))
      show(context, current);
  }
}

}  // namespace plab
