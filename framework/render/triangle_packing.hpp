#pragma once

#include "render/mesh_draw.hpp"
#include "render/particle_packing.hpp"

namespace plab {

/// In one frame. Each is placed and sorted by the CPU.
inline constexpr std::size_t max_transparent_triangles = 2'000'000;

/// Adds each triangle of the transparent draws to `queue`, as a particle. Throws DrawError.
void pack_triangles(const std::vector<MeshDraw>& draws, const Camera& camera,
                    ParticleBuffer& buffer, RenderQueue& queue);

}  // namespace plab
