/// \file
/// Turns a draw list's particles into records, and into runs that take one draw call each.
#pragma once

#include "render/camera.hpp"
#include "render/depth_sort.hpp"
#include "render/frame_state.hpp"

namespace plab {

/// Each has a shader of its name, which describes its records.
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

struct Run {
  std::vector<std::uint64_t>
      keys;            ///< Of depth_key(). An item is 8 × its record's place + its kind.
  unsigned kinds = 0;  ///< Bit i is set if it holds kind i.
  Features features;
  bool needs_order = false;  ///< From far to near.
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

struct Runs {
  std::vector<Run> cutouts;  ///< One for each batch.
  Run discs, small_spheres, spheres, ellipsoids;
  Run transparent;  ///< Of every kind and batch, since one order must hold for them all.

  /// The opaque ones. The small are mostly the far, so they come first.
  std::array<Run*, 3> balls() { return {&small_spheres, &ellipsoids, &spheres}; }
  void for_each(const auto& visit) {
    for (Run& run : cutouts) visit(run);
    for (Run* run : {&discs, &small_spheres, &spheres, &ellipsoids, &transparent}) visit(*run);
  }
};

/// How far in front of the camera a point is, in m.
inline float depth_of(const Camera& camera, Point point) {
  return glm::dot(point - camera.eye, camera.forward);
}

/// Replaces the runs. Throws Undrawable.
void record_particles(const DrawList& list, const Camera& camera, FrameState& state, Runs& runs);

}  // namespace plab
