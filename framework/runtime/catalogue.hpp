/// \file
/// The scenes and presets that the viewer's browser offers.
#pragma once

#include "runtime/own_scenes.hpp"

namespace plab {

struct CatalogueEntry {
  std::string group;  ///< Such as a lab's title.
  std::string name;   ///< As `demo` and `run` take it.
  std::string title;
  std::string caption;  ///< For a preset that cannot be read, the reason.
};

/// An entry with the title and caption of this preset, if it exists.
CatalogueEntry catalogue_entry(const std::string& group, const std::string& name,
                               const fs::path& preset);

/// The user's own scenes, and then their presets.
std::vector<CatalogueEntry> own_catalogue(const fs::path& work);

}  // namespace plab
