#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "platform/host_launch.hpp"
#include "runtime/catalogue.hpp"
#include "scene/preset.hpp"

namespace plab {

/// The viewer's exit status when it can open no window, or no OpenGL context.
inline constexpr int exit_no_graphics = 3;

/// What a window needs to open other scenes, and its own again.
struct Workshop {
  std::string program;  ///< `plab`, which builds them. Without it the browser is empty.
  std::string work;     ///< The folder that holds the user's `labs/`.
  std::string opened;   ///< The name by which this job was asked for.
  std::vector<Offer> shipped;
  bool watching = false;  ///< Whether a save in one of `sources` brings up the new code.
  Strings sources;        ///< Folders and files.
  std::size_t stamp = 0;  ///< Their sources_stamp(), from before the build.
  std::string errors;     ///< The compiler's, for what did not build.
};

/// All that `demo` or `run` was asked for. The command hands it to the viewer in a file.
struct Job {
  HostConfig hosted;
  Preset preset;  ///< With the `--set` values last among its settings.
  std::uint64_t seed = 1;
  int threads = 0;        ///< 0 means one per core.
  bool reference = true;  ///< Whether the stages are the reference solution or the student's.
  Strings notices;        ///< Lines to show over the picture, such as a stage that did not build.

  bool window = false;
  std::optional<int> frames;  ///< When to stop. A window with none runs until it is closed.
  int width = 1280;
  int height = 720;
  std::string png;          ///< The picture of the last frame, if one is wanted.
  std::string csv;          ///< The probes of every frame, if they are wanted.
  std::string video{};      ///< Every frame as a film, if one is wanted.
  std::string exported{};   ///< The geometry, if it is wanted. See output/export.hpp.
  int every = 1;            ///< The video and a series of exports take each Nth frame.
  std::string ghosts{};     ///< The folder in which to look for a trace of this run, if any.
  bool ghost_shown = true;  ///< At first.

  bool full_screen = false;
  double scale = 0;  ///< Pixels to a point of the window. 0 asks the desktop.
  int timeline_megabytes = 512;
  Workshop workshop{};
};

/// The job as it is, or the two that its preset's `versus` asks for.
std::vector<Job> variants_of(const Job& job);

}  // namespace plab
