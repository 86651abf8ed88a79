#include "geometry/import.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <span>

#include "core/error.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

/// Leaves out points, lines and faces with a repeated corner, and the vertices that only they use.
void add_triangles(const aiMesh& part, Mesh& mesh, std::vector<Vec3>& uvs) {
  constexpr std::uint32_t unused = -1;
  std::vector<std::uint32_t> index_of(part.mNumVertices, unused);
  const auto index = [&](unsigned vertex) {
    if (index_of[vertex] == unused) {
      index_of[vertex] = mesh.positions.size();
      const aiVector3D& position = part.mVertices[vertex];
      mesh.positions.emplace_back(position.x, position.y, position.z);
      const aiVector3D uv =
          part.HasTextureCoords(0) ? part.mTextureCoords[0][vertex] : aiVector3D{0, 1, 0};
      uvs.emplace_back(uv.x, 1.0 - uv.y, 0);
    }
    return index_of[vertex];
  };
  for (const aiFace& face : std::span{part.mFaces, part.mNumFaces}) {
    if (face.mNumIndices != 3) continue;
    const unsigned* corner = face.mIndices;
    if (corner[0] == corner[1] || corner[1] == corner[2] || corner[2] == corner[0]) continue;
    mesh.faces.push_back({index(corner[0]), index(corner[1]), index(corner[2])});
  }
}

UnwrappedMesh read_model(const fs::path& path, bool with_uvs) {
  const auto refusal = [&](std::string_view reason) {
    return InputError{fmt::format("cannot use {} as a mesh: {}", path.string(), reason)};
  };
  const std::string bytes = read_file(path, max_mesh_bytes);
  if (bytes.empty()) throw refusal("the file is empty");

  Assimp::Importer importer;
  // With only positions left, corners that differed in normal or texture are joined.
  importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                              aiComponent_NORMALS | aiComponent_TANGENTS_AND_BITANGENTS |
                                  aiComponent_COLORS | (with_uvs ? 0 : int{aiComponent_TEXCOORDS}));
  const unsigned steps =
      aiProcess_Triangulate | aiProcess_PreTransformVertices | aiProcess_RemoveComponent |
      (with_uvs ? 0 : unsigned{aiProcess_JoinIdenticalVertices}) | aiProcess_ValidateDataStructure;
  const aiScene* scene = nullptr;
  if (lower_case(path.extension().string()) == ".obj") {
    // Assimp drops the first vertex of a file with a byte-order mark, and so shifts every face.
    // It also takes ".5" for no number.
    const std::string text =
        replace_all(replace_all(plain_lines(bytes), "\t", " "), " .", " 0.") + "\n";
    scene = importer.ReadFileFromMemory(text.data(), text.size(), steps, "obj");
  } else {
    scene = importer.ReadFile(path.string(), steps);
  }
  if (scene == nullptr && !importer.IsExtensionSupported(path.extension().string())) {
    throw refusal("its format is unknown. OBJ, PLY, STL and glTF are among those that are read");
  }
  if (scene == nullptr) throw refusal(importer.GetErrorString());

  Mesh mesh;
  std::vector<Vec3> uvs;
  bool has_uvs = false;
  for (const aiMesh* part : std::span{scene->mMeshes, scene->mNumMeshes}) {
    add_triangles(*part, mesh, uvs);
    has_uvs = has_uvs || part->HasTextureCoords(0);
  }
  if (!std::all_of(mesh.positions.begin(), mesh.positions.end(), is_finite)) {
    throw refusal("a vertex is NaN or infinite");
  }
  if (mesh.faces.empty()) throw refusal("it has no triangles");
  if (mesh.faces.size() > max_mesh_triangles) {
    throw refusal(fmt::format("it has {} triangles, and the limit is {}", mesh.faces.size(),
                              max_mesh_triangles));
  }
  Mesh chart = has_uvs ? Mesh{std::move(uvs), mesh.faces} : Mesh{};
  return {std::move(mesh), std::move(chart)};
}

}  // namespace

Mesh import_mesh(const fs::path& path) {
  return read_model(path, false).mesh;
}

UnwrappedMesh import_unwrapped(const fs::path& path) {
  return read_model(path, true);
}

}  // namespace plab
