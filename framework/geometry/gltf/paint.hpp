// The colours of a glTF file's vertices.
#pragma once

#include "geometry/gltf/primitive.hpp"
#include "geometry/rig.hpp"

namespace plab::gltf {

/// Gives colours to a rig whose vertices are those of `parts` in turn. If they all have one texture
/// it becomes the rig's picture; otherwise textures are sampled at the vertices. One that is
/// missing, too large or not a PNG is left out.
void paint(Rig& rig, Document& document, std::span<const Primitive> parts);

}  // namespace plab::gltf
