#pragma once

#include "render/particle_packing.hpp"

namespace plab {

/// Draws queues of particles. The vertex shader fetches each one's entries by its place in the
/// order, so sorting moves only four bytes for each.
class ParticlePass {
 public:
  /// Sorts the queues that need it, and sends the order of them all.
  void upload(RenderQueues& queues);
  /// One instanced call. With `soft_edges` the outlines of balls are blended.
  static void draw(FrameState& state, const RenderQueue& queue, Pass pass, bool soft_edges = false);
  /// The lines that select the variant of shaders/particles.glsl for such a call.
  static std::string defines(const FrameState& state, const RenderQueue& queue, Pass pass,
                             bool soft_edges);

 private:
  DepthSorter sorter_;
  std::vector<std::uint32_t> order_;
  BufferTexture order_texture_{gl::Unit::order, GL_R32UI};
};

}  // namespace plab
