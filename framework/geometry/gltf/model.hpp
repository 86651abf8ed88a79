// Reads the default scene of a glTF 2 file. `folder` holds the files to which it refers. Both
// functions throw InputError with the cause alone.
#pragma once

#include "geometry/formats/polygon_mesh.hpp"
#include "geometry/rig.hpp"

namespace plab::gltf {

/// The triangles that read_rig() gives, but the file needs no skin, and its animations are ignored.
PolygonMesh read_polygons(const std::string& bytes, const fs::path& folder);

Rig read_rig(const std::string& bytes, const fs::path& folder);

}  // namespace plab::gltf
