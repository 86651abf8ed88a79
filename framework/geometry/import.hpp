#pragma once

#include "core/files.hpp"
#include "geometry/mesh.hpp"

namespace plab {

inline constexpr std::size_t max_mesh_bytes = 128 << 20;
inline constexpr std::size_t max_mesh_triangles = 2'000'000;

/// All the triangles of a model file (OBJ, PLY, STL, glTF and whatever else Assimp reads) as one
/// mesh. Throws InputError if the file is unreadable, has no triangle, or is past a limit.
Mesh import_mesh(const fs::path& path);

}  // namespace plab
