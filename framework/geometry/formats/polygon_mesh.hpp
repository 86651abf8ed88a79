// A model as a file describes it, before its faces are triangulated and its vertices are welded.
#pragma once

#include <span>

#include "geometry/import.hpp"

namespace plab {

struct PolygonMesh {
  static constexpr std::uint32_t no_uv = -1;

  /// Indices into `positions` and `uvs`. They are not checked yet.
  struct Corner {
    std::uint32_t position = 0;
    std::uint32_t uv = no_uv;
  };

  /// Ignores points and lines.
  void add_face(std::span<const Corner> face);

  std::vector<Vec3> positions;
  std::vector<Vec2> uvs;                  ///< With v = 0 at the top.
  std::vector<Corner> corners;            ///< Of all faces, one after another.
  std::vector<std::uint32_t> face_sizes;  ///< Each is at least 3.
};

/// Triangulates the faces, and welds vertices that coincide. Vertices that no triangle uses are
/// left out. Throws InputError with the cause alone, as do the readers below.
UnwrappedMesh to_triangles(const PolygonMesh& polygons);

// Assimp rounds every coordinate to a float, which destroys a model in map coordinates. So these
// two text formats, and glTF, have readers of their own, which keep doubles.
PolygonMesh read_obj(const std::string& bytes);
PolygonMesh read_ply(const std::string& bytes);

/// Reads any other format that Assimp knows.
PolygonMesh read_with_assimp(const fs::path& path);

}  // namespace plab
