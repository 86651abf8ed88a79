#include "geometry/import.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace plab {

Mesh import_mesh(const fs::path& path) {
  const auto refusal = [&](std::string_view reason) {
    return InputError{fmt::format("cannot use {} as a mesh: {}", path.string(), reason)};
  };
  const std::string bytes = read_file(path, max_mesh_bytes);
  if (bytes.empty()) throw refusal("the file is empty");

  Assimp::Importer importer;
  // With only positions left, corners that differed in normal or texture are joined.
  importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                              aiComponent_NORMALS | aiComponent_TANGENTS_AND_BITANGENTS |
                                  aiComponent_COLORS | aiComponent_TEXCOORDS);
  constexpr unsigned steps = aiProcess_Triangulate | aiProcess_PreTransformVertices |
                             aiProcess_RemoveComponent | aiProcess_JoinIdenticalVertices |
                             aiProcess_ValidateDataStructure;
  const aiScene* scene = nullptr;
  if (lower_case(path.extension().string()) == ".obj") {
    // Assimp drops the first vertex of a file with a byte-order mark, and so shifts every face.
    const std::string text = plain_lines(bytes) + "\n";
    scene = importer.ReadFileFromMemory(text.data(), text.size(), steps, "obj");
  } else {
    scene = importer.ReadFile(path.string(), steps);
  }
  if (scene == nullptr) throw refusal(importer.GetErrorString());

  Mesh mesh;
  for (unsigned m = 0; m < scene->mNumMeshes; ++m) {
    const aiMesh& part = *scene->mMeshes[m];
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (unsigned v = 0; v < part.mNumVertices; ++v) {
      mesh.positions.emplace_back(part.mVertices[v].x, part.mVertices[v].y, part.mVertices[v].z);
      if (!is_finite(mesh.positions.back())) throw refusal("a vertex is NaN or infinite");
    }
    for (unsigned f = 0; f < part.mNumFaces; ++f) {
      if (part.mFaces[f].mNumIndices != 3) continue;
      const unsigned* corner = part.mFaces[f].mIndices;
      mesh.faces.push_back({first + corner[0], first + corner[1], first + corner[2]});
    }
  }
  if (mesh.faces.empty()) throw refusal("it has no triangles");
  if (mesh.faces.size() > max_mesh_triangles) {
    throw refusal(fmt::format("it has {} triangles, and the limit is {}", mesh.faces.size(),
                              max_mesh_triangles));
  }
  return mesh;
}

}  // namespace plab
