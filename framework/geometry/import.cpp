#include "geometry/import.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "geometry/formats/polygon_mesh.hpp"
#include "geometry/gltf/model.hpp"
#include "geometry/import_rig.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

PolygonMesh read_polygons(const std::string& bytes, const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (bytes.starts_with("glTF") || extension == ".glb" || extension == ".gltf") {
    return gltf::read_polygons(bytes, path.parent_path());
  }
  if (extension == ".obj") return read_obj(bytes);
  if (extension == ".ply") return read_ply(bytes);
  return read_with_assimp(path);
}

/// Calls `read` with the file's bytes, and adds the file's name to any refusal.
template <class Read>
auto import_as(std::string_view kind, const fs::path& path, const Read& read) {
  const std::string bytes = read_file(path, max_mesh_bytes);
  try {
    if (bytes.empty()) throw InputError{"the file is empty"};
    return read(bytes);
  } catch (const InputError& error) {
    throw InputError{fmt::format("cannot use {} as a {}: {}", path.string(), kind, error.what())};
  }
}

}  // namespace

UnwrappedMesh import_unwrapped(const fs::path& path) {
  return import_as("mesh", path, [&](const std::string& bytes) {
    return to_triangles(read_polygons(bytes, path));
  });
}

Mesh import_mesh(const fs::path& path) {
  return import_unwrapped(path).mesh;
}

Rig import_rig(const fs::path& path) {
  return import_as("rig", path, [&](const std::string& bytes) {
    return gltf::read_rig(bytes, path.parent_path());
  });
}

}  // namespace plab
