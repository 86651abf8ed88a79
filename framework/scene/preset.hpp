#pragma once

#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/math.hpp"
#include "scene/parameters.hpp"

namespace plab {

/// A camera that looks at a point from a place on a sphere round it.
struct Orbit {
  Vec3 target{0, 1, 0};  ///< m
  double distance = 8;   ///< m
  double yaw = 30;       ///< Degrees round y. At 0 the camera is on the +z side, at 90 on +x.
  double pitch = 15;     ///< Degrees above the horizon.
};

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
