/// \file
/// The scenes and presets that the viewer's browser offers, and the user's own folder of them.
#pragma once

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

struct CatalogueEntry {
  std::string group;  ///< Such as a lab's title.
  std::string name;   ///< As `demo` and `run` take it.
  std::string title;
  std::string caption;  ///< For a preset that cannot be read, the reason.
};

/// The scene in the user's file NAME.cpp is called "mine/NAME".
inline constexpr std::string_view own_scene_prefix = "mine/";

/// The user's own scenes, given the folder that holds their `labs/`. Releases never touch it.
inline fs::path own_folder(const fs::path& work) {
  return work / "labs" / "mine";
}
inline fs::path saved_presets_folder(const fs::path& work) {
  return own_folder(work) / "presets";
}

/// An entry with the title and caption of this preset, if it exists.
CatalogueEntry catalogue_entry(const std::string& group, const std::string& name,
                               const fs::path& preset);

/// The names of the user's own scenes.
Strings own_scenes(const fs::path& work);

/// The user's own scenes, and then their presets.
std::vector<CatalogueEntry> own_catalogue(const fs::path& work);

}  // namespace plab
