#include "runtime/settings.hpp"

#include "scene/scene.hpp"
#include "support/text.hpp"

namespace plab {

std::vector<RunSettings> variants_of(const RunSettings& run) {
  std::vector<RunSettings> variants(run.preset.versus.empty() ? 1 : 2, run);
  std::vector<Setting>& second = variants.back().preset.settings;
  second.insert(second.end(), run.preset.versus.begin(), run.preset.versus.end());
  for (RunSettings& variant : variants) variant.preset.versus.clear();
  return variants;
}

std::string missing_stage_line(const RunSettings& run, const std::string& missing) {
  if (missing.empty()) return "";
  return printable(missing) +
         (run.lacks_only_extensions ? ". It belongs to an extension, which is optional.\n" : ".\n");
}

int last_frame(const RunSettings& run) {
  return run.frames.value_or(
      static_cast<int>(std::lround(run.preset.picture_time / frame_seconds)));
}

}  // namespace plab
