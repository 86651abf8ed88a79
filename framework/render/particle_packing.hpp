/// \file
/// Turns a draw list's particles into entries, and into queues that take one draw call each.
#pragma once

#include "render/camera.hpp"
#include "render/depth_sort.hpp"
#include "render/mesh_draw.hpp"

namespace plab {

/// Each has a shader of its name, which describes its entries.
enum class ParticleKind : unsigned {
  sphere,
  ellipsoid,
  halo,
  sprite,
  streak,
  line,
  disc,
  triangle
};

/// Spheres that glow more than this have a halo.
inline constexpr float halo_glow = 0.5F;

struct RenderQueue {
  /// From depth_key(). An item is 8 × its entry's place + its kind.
  std::vector<std::uint64_t> keys;
  unsigned kinds = 0;  ///< Bit i is set if it holds kind i.
  ShaderFeatures features;
  bool needs_sorting = false;  ///< From far to near.
  bool casts_shadows = false;
  bool as_points = false;  ///< Of small spheres: each is one vertex, and not a quad.
  int first = 0;           ///< Its place in the order of drawing.

  void add(ParticleKind kind, std::uint32_t place, float depth) {
    kinds |= 1U << static_cast<unsigned>(kind);
    keys.push_back(depth_key(depth, place << 3U | static_cast<unsigned>(kind)));
  }
  /// Keeps the memory, for the next frame.
  void clear() {
    keys.clear();
    *this = {std::move(keys), 0, {}};
  }
};

struct RenderQueues {
  std::vector<RenderQueue> cutouts;  ///< One for each batch.
  RenderQueue discs, small_spheres, spheres, ellipsoids;
  RenderQueue transparent;  ///< Of every kind and batch, since one order must hold for them all.

  /// The opaque ones. Small spheres are mostly far away, so they come first.
  std::array<RenderQueue*, 3> balls() { return {&small_spheres, &ellipsoids, &spheres}; }
  void for_each(const auto& visit) {
    for (RenderQueue& queue : cutouts) visit(queue);
    for (RenderQueue* queue : {&discs, &small_spheres, &spheres, &ellipsoids, &transparent})
      visit(*queue);
  }
};

/// Replaces the queues. Throws DrawError.
void pack_particles(const DrawList& list, const Camera& camera, FrameState& state,
                    RenderQueues& queues);

/// Adds each triangle of the transparent draws to `queue`, as a particle. Throws DrawError.
void pack_triangles(const std::vector<MeshDraw>& draws, const Camera& camera,
                    ParticleBuffer& buffer, RenderQueue& queue);

}  // namespace plab
