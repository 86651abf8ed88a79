#pragma once

#include "geometry/import.hpp"
#include "geometry/rig.hpp"

namespace plab {

inline constexpr std::size_t max_rig_triangles = 500'000;
inline constexpr std::size_t max_rig_nodes = 2000;

/// The skinned meshes of a glTF 2 file, and the plain ones beside them, as one rig. Each node is a
/// joint. Throws InputError, with the cause, for a file that is broken, has no skin, is past a
/// limit, or needs a feature that docs/rigs.md lists as refused.
Rig import_rig(const fs::path& path);

}  // namespace plab
