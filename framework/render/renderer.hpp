#pragma once

#include <optional>

#include "render/camera.hpp"
#include "render/canvas.hpp"
#include "render/hdr_target.hpp"
#include "render/mesh_pass.hpp"
#include "render/particle_pass.hpp"
#include "render/quad_pass.hpp"
#include "render/shadow_map.hpp"

namespace plab {

enum class Quality {
  fast,  ///< One sample per pixel. Spheres, lines and the floor still have smooth edges.
  fine,  ///< Four samples per pixel, and softer and more detailed shadows.
};

/// Draws all of a draw list but its labels, plots and legends. It needs a current context while it
/// lives. docs/drawing.md gives the order of the passes.
class Renderer {
 public:
  explicit Renderer(Quality quality);

  /// Covers the whole target, and leaves it bound. Of a list that cannot be drawn, only the
  /// backdrop is, and last() says why.
  void draw(const DrawList& list, const Camera& camera, const Target& target);
  const RenderResult& last() const { return state_.result; }

 private:
  Size resolution_for(Size picture) const;
  void upload(const DrawList& list, const Camera& camera, bool supersampled);
  void cast_shadows();
  void draw_opaque();
  void draw_transparent();

  Quality quality_;
  FrameState state_;
  gl::Buffer view_;
  ShadowMap shadow_map_;
  std::optional<HdrTarget> hdr_target_;
  std::vector<MeshDraw> mesh_draws_;
  RenderQueues queues_;
  MeshPass meshes_;
  ParticlePass particles_;
  QuadPass quads_;
};

}  // namespace plab
