// Reads the formats that have no reader of their own, such as STL, FBX and COLLADA.
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>

#include "core/error.hpp"
#include "geometry/formats/polygon_mesh.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

/// A float has 24 bits, so a model that is over 2¹³ times its size from the origin keeps under 11.
void require_precision(const std::vector<Vec3>& positions) {
  if (positions.empty()) return;
  const auto [low, high] = bounds({positions, {}});
  if (glm::length(low) > 8192 * glm::distance(low, high)) {
    throw InputError{
        "it is so far from the origin that its shape is lost in single precision. Move it to the "
        "origin, or save it as OBJ, PLY or glTF"};
  }
}

}  // namespace

PolygonMesh read_with_assimp(const fs::path& path) {
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFile(
      path.string(), aiProcess_PreTransformVertices | aiProcess_ValidateDataStructure);
  if (scene == nullptr && !importer.IsExtensionSupported(path.extension().string())) {
    throw InputError{"its format is unknown. OBJ, PLY, STL and glTF are among those that are read"};
  }
  if (scene == nullptr) throw InputError{printable(importer.GetErrorString(), 400)};

  PolygonMesh mesh;
  std::vector<PolygonMesh::Corner> corners;
  for (const aiMesh* part : std::span{scene->mMeshes, scene->mNumMeshes}) {
    const std::uint32_t first = mesh.positions.size();
    const bool has_uvs = part->HasTextureCoords(0);
    for (unsigned v = 0; v < part->mNumVertices; ++v) {
      const aiVector3D p = part->mVertices[v], uv = has_uvs ? part->mTextureCoords[0][v] : p;
      mesh.positions.emplace_back(p.x, p.y, p.z);
      mesh.uvs.emplace_back(uv.x, 1.0 - uv.y);
    }
    for (const aiFace& face : std::span{part->mFaces, part->mNumFaces}) {
      corners.clear();
      for (const unsigned v : std::span{face.mIndices, face.mNumIndices}) {
        corners.push_back({first + v, has_uvs ? first + v : PolygonMesh::no_uv});
      }
      mesh.add_face(corners);
    }
  }
  require_precision(mesh.positions);
  return mesh;
}

}  // namespace plab
