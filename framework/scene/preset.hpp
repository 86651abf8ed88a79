#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "scene/limits.hpp"
#include "scene/parameters.hpp"
#include "scene/viewpoint.hpp"

namespace plab {

inline constexpr int preset_format = 1;
inline constexpr double max_picture_time = 3600;  ///< s
/// For the camera's distance, and its target's coordinates.
inline constexpr double max_camera_metres = 1e4;

/// A scene with values for its parameters and a camera. docs/presets.md has the format.
struct Preset {
  std::string scene;  ///< Such as "cloth/flag".
  std::string title;
  std::string caption;      ///< One sentence on what to look for.
  double picture_time = 3;  ///< Seconds that a headless run lasts unless told otherwise.
  Orbit camera;
  std::vector<Setting> settings;
  std::vector<Setting> versus{};  ///< If any, a second variant has these laid over the settings.
  bool present = false;           ///< Large type, for a lecture hall.
  std::uint64_t seed = 1;
  bool panels = true;  ///< False leaves only the scene, as for a cover.
};

/// Reads a preset. What the file leaves out is taken from `base`. Throws InputError.
Preset load_preset(const fs::path& path, Preset base = {});

}  // namespace plab
