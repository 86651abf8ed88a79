// Sheets of flat particles, and the textured meshes that they deform.
#pragma once

#include "../simulation/particles.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::characters {

/// A point for each (u, v) from 0 to 1. Seen from outside, u runs to the right and v runs down.
using SheetShape = std::function<Vec3(Vec2 uv)>;

/// Flat particles whose z axis is the outward normal, and whose width is `overlap` times their
/// spacing. Threads join the neighbours.
ParticleMesh cloth_particles(const SheetShape& shape, const VertexGrid& grid, double thickness,
                             double overlap);

/// Drives the top row, and joins every other particle to the top of its column with a thread.
ParticleMesh pinned_at_top(ParticleMesh mesh, std::size_t columns);

/// A matt sheet with a texture. On a closed sheet the texture is mirrored, so that it has no seam.
Surface textured_sheet(const SheetShape& shape, const VertexGrid& grid,
                       const std::function<Color(Vec2)>& color_at);

}  // namespace plab::characters
