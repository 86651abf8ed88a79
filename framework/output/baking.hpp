/// \file
/// A mesh's colours as a texture for its own UVs.
#pragma once

#include "output/export_geometry.hpp"

namespace plab {

/// The first part that has a chart. Throws InputError if none has, or its UVs are of no use.
const ExportedGeometry::Part& part_to_bake(const ExportedGeometry& geometry);

/// Of that part.
Texture baked_texture(const ExportedGeometry& geometry, int side);

/// The bytes of a PNG file of it.
std::string baked_png(const ExportedGeometry& geometry);

}  // namespace plab
