#pragma once

#include <string>
#include <vector>

#include "core/files.hpp"
#include "scene/parameters.hpp"
#include "scene/viewpoint.hpp"

namespace plab {

/// A scene with values for its parameters and a camera. docs/presets.md has the format.
struct Preset {
  std::string scene;  ///< Such as "cloth/flag".
  std::string title;
  std::string caption;      ///< One sentence on what to look for.
  double picture_time = 3;  ///< Seconds that a headless run lasts unless told otherwise.
  Orbit camera;
  std::vector<Setting> settings;
};

/// Reads a preset. What the file leaves out is taken from `base`. Throws InputError.
Preset load_preset(const fs::path& path, Preset base = {});

}  // namespace plab
