#include "cli/scene_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/process.hpp"
#include "scene/scene.hpp"

namespace plab::cli {
namespace {

constexpr int least_pixels = 64;
constexpr int most_pixels = 8192;

/// The scene that a scene's, lab's or stage's name stands for.
std::string scene_named(const Course& course, const std::string& name) {
  if (name.empty()) return course.labs().front().scenes.front();
  Strings all;
  for (const Lab& lab : course.labs()) all.insert(all.end(), lab.scenes.begin(), lab.scenes.end());
  const std::size_t slash = name.find('/');
  try {
    if (slash == std::string::npos) {
      return contains(name, ".") ? course.stage(name).scene : course.lab(name).scenes.front();
    }
    std::string scene = course.lab(name.substr(0, slash)).name() + lower_case(name.substr(slash));
    if (std::find(all.begin(), all.end(), scene) != all.end()) return scene;
  } catch (const InputError&) {
    if (slash == std::string::npos && contains(name, ".")) throw;
    for (const Lab& lab : course.labs()) all.push_back(lab.name());
  }
  throw InputError{fmt::format("there is no scene '{}'. {}", name, suggestion(name, all))};
}

Preset shipped_preset(Context context, const std::string& name) {
  const std::string scene = scene_named(context.course, name);
  return load_preset(context.project.root / "labs" / lab_of_scene(context.course, scene).id /
                     "scenes" / (scene.substr(scene.find('/') + 1) + ".toml"));
}

/// A user's preset is laid over that of the scene which it names.
Preset chosen_preset(Context context, const std::string& name) {
  if (!lower_case(name).ends_with(".toml")) return shipped_preset(context, name);
  const std::string scene = load_preset(name).scene;
  Preset base;
  try {
    base = shipped_preset(context, scene);
  } catch (const InputError& error) {
    throw InputError{name + ": " + error.what()};
  }
  Preset preset = load_preset(name, base);
  preset.scene = base.scene;
  return preset;
}

void add_settings(const char* option, const Strings& typed, std::vector<Setting>& settings) {
  for (const std::string& setting : typed) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw InputError{fmt::format("{} takes KEY=VALUE, not '{}'.", option, setting)};
    }
    settings.push_back({std::string{trim(setting.substr(0, equals))}, setting.substr(equals + 1),
                        option, fs::current_path()});
  }
}

void read_size(const std::string& text, Job& job) {
  const Strings sides = split(lower_case(text), 'x');
  const auto side = [&](std::size_t i) {
    const double value = sides.size() == 2 ? parse_number(sides[i]).value_or(0) : 0;
    if (value >= least_pixels && value <= most_pixels && value == std::floor(value)) {
      return static_cast<int>(value);
    }
    throw InputError{
        fmt::format("--size must be like 1280x720, with sides from {} to {}, not '{}'.",
                    least_pixels, most_pixels, text)};
  };
  job.width = side(0);
  job.height = side(1);
}

/// In `--csv mine.toml` the user has left out the table's name, and must not lose the preset.
void require_output(const std::string& option, const fs::path& file) {
  if (file.empty()) return;
  for (const char* extension : {".toml", ".cpp", ".hpp", ".h"}) {
    if (lower_case(file.extension().string()) != extension) continue;
    throw InputError{fmt::format("--{0} would write over {1}. Give it a name such as out.{0}.",
                                 option, file.string())};
  }
  require_writable(file);
}

}  // namespace

bool has_display() {
#ifdef __APPLE__
  return environment_value("SSH_CONNECTION").empty();
#else
  return !environment_value("DISPLAY").empty();
#endif
}

const Lab& lab_of_scene(const Course& course, const std::string& scene) {
  return course.lab(scene.substr(0, scene.find('/')));
}

Job plan_job(Context context, const SceneArguments& arguments) {
  Job job;
  job.preset = chosen_preset(context, arguments.scene);
  add_settings("--set", arguments.settings, job.preset.settings);
  add_settings("--versus", arguments.versus, job.preset.versus);
  job.preset.present = job.preset.present || arguments.present;
  job.seed = arguments.seed.value_or(job.preset.seed);
  job.threads = arguments.threads;
  job.frames = arguments.frames;
  if (arguments.time) {
    if (!std::isfinite(*arguments.time)) throw InputError{"--time must be a number of seconds."};
    job.frames = static_cast<int>(std::lround(*arguments.time / frame_seconds));
  }
  if (arguments.describe) job.frames = 0;
  read_size(arguments.size, job);
  job.png = arguments.png;
  job.csv = arguments.csv;
  require_output("png", job.png);
  require_output("csv", job.csv);
  job.window = !arguments.headless && !arguments.describe && job.png.empty() && job.csv.empty();
  return job;
}

}  // namespace plab::cli
