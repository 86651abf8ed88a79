/// \file
/// What `demo` or `run` was asked for, in three parts: how to run the scene, how to show it in a
/// window, and which files to write.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/preset.hpp"

namespace plab {

struct RunSettings {
  Preset preset;  ///< With the `--set` values last among its settings.
  std::uint64_t seed = 1;
  int threads = 0;            ///< 0 means one per core.
  std::optional<int> frames;  ///< When to stop. A window with none runs until it is closed.
  std::string ghosts;         ///< The folder in which to look for a trace of this run, if any.
  bool reference = true;      ///< Whether the stages are the reference solution or the student's.
  Strings notices;  ///< Lines to show over the picture, such as a stage that did not build.
  /// Whether all that the scene can lack is an extension that the student has not begun.
  bool lacks_only_extensions = false;
};

/// The run as it is, or the two runs that its preset's `versus` asks for.
std::vector<RunSettings> variants_of(const RunSettings& run);

/// The line for a terminal about `missing`, which is Frame::missing.
std::string missing_stage_line(const RunSettings& run, const std::string& missing);

/// Where a run with no window ends: at `frames`, or else at its preset's picture time.
int last_frame(const RunSettings& run);

struct WindowSettings {
  glm::ivec2 size{1280, 720};  ///< In points.
  double scale = 0;            ///< Pixels per point. 0 asks the desktop.
  bool full_screen = false;
  bool ghost_shown = true;  ///< At first.
  int timeline_megabytes = 512;
};

/// A file whose name is empty is not written.
struct OutputSettings {
  glm::ivec2 size{1280, 720};  ///< Of the picture and the video, in pixels.
  std::string png;             ///< The picture of the last frame.
  std::string csv;             ///< The probes of every frame.
  std::string video;
  std::string exported;  ///< The geometry. See output/export.hpp.
  int every = 1;         ///< The video and a series of exports take each Nth frame.
};

}  // namespace plab
