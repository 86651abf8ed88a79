#pragma once

#include "core/files.hpp"
#include "geometry/mesh.hpp"

namespace plab {

inline constexpr std::size_t max_mesh_bytes = 128 << 20;
inline constexpr std::size_t max_mesh_triangles = 2'000'000;
inline constexpr std::size_t max_face_corners = 10'000;

/// All the triangles of a model file (OBJ, PLY, STL, glTF and whatever else Assimp reads) as one
/// mesh, in the file's own coordinates. Vertices that coincide are welded. Throws InputError if the
/// file is unreadable, has no triangle, or is past a limit.
Mesh import_mesh(const fs::path& path);

struct UnwrappedMesh {
  Mesh mesh;
  /// The same faces in the same order, as they lie in a texture. A position is (u, v, 0), with
  /// v = 0 at the top. It is empty if the file has no UVs. A part with none lies all at (0, 0).
  Mesh chart;
};

/// As import_mesh(), with the file's first UVs.
UnwrappedMesh import_unwrapped(const fs::path& path);

}  // namespace plab
