/// \file
/// Where a user keeps scenes of their own. It is all inline, so `list` and `new` link no runtime.
#pragma once

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

/// The scene in the user's file NAME.cpp is called "mine/NAME".
inline constexpr std::string_view own_scene_prefix = "mine/";

/// The user's own scenes, given the folder that holds their `labs/`. Releases never touch it.
inline fs::path own_folder(const fs::path& work) {
  return work / "labs" / "mine";
}
inline fs::path saved_presets_folder(const fs::path& work) {
  return own_folder(work) / "presets";
}

/// Leaves out hidden files, which are editors' drafts and locks.
inline std::vector<fs::path> files_ending(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files = folder_entries(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return file.extension() != extension || file.filename().string().starts_with(".");
  });
  return files;
}

/// The names of the user's own scenes.
inline Strings own_scenes(const fs::path& work) {
  Strings names;
  for (const fs::path& file : files_ending(own_folder(work), ".cpp")) {
    names.push_back(std::string{own_scene_prefix} + file.stem().string());
  }
  return names;
}

}  // namespace plab
