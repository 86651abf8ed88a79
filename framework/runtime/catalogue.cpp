#include "runtime/catalogue.hpp"

#include "core/error.hpp"
#include "scene/preset.hpp"

namespace plab {

CatalogueEntry catalogue_entry(const std::string& group, const std::string& name,
                               const fs::path& preset) {
  CatalogueEntry entry{group, name, preset.stem().string(), ""};
  try {
    if (!fs::exists(preset)) return entry;
    const Preset read = load_preset(preset);
    if (!read.title.empty()) entry.title = read.title;
    entry.caption = read.caption;
  } catch (const std::runtime_error& error) {
    entry.caption = error.what();
  }
  return entry;
}

std::vector<CatalogueEntry> own_catalogue(const fs::path& work) {
  std::vector<CatalogueEntry> entries;
  for (const std::string& name : own_scenes(work)) {
    entries.push_back(catalogue_entry("Your scenes", name, work / "labs" / (name + ".toml")));
  }
  for (const fs::path& folder : {own_folder(work), saved_presets_folder(work)}) {
    for (const fs::path& file : files_ending(folder, ".toml")) {
      if (fs::exists(fs::path{file}.replace_extension(".cpp"))) continue;
      entries.push_back(catalogue_entry("Your presets", file, file));
    }
  }
  return entries;
}

}  // namespace plab
