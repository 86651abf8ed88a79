#pragma once

#include "scene/preset.hpp"

namespace plab {

/// Writes a preset to a new file in `folder`, and returns its path. No file is ever replaced.
/// `variants` holds the parameters of one or two variants, and stands for the preset's own
/// settings. Throws InputError.
fs::path save_preset(const fs::path& folder, const Preset& preset,
                     const std::vector<std::vector<Parameter>>& variants);

/// Those of `parameters` whose values are not the same among `others`.
std::vector<Parameter> differing(std::vector<Parameter> parameters,
                                 const std::vector<Parameter>& others);

}  // namespace plab
