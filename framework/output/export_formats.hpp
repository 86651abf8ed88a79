/// \file
/// The bytes of each kind of file. docs/export.md says what each holds.
#pragma once

#include "output/export_geometry.hpp"

namespace plab {

std::string ply_bytes(const ExportedGeometry& geometry);
std::string obj_text(const ExportedGeometry& geometry);
std::string vtk_text(const ExportedGeometry& geometry);
std::string xyz_text(const ExportedGeometry& geometry);

}  // namespace plab
