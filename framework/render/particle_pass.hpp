#pragma once

#include "render/particle_records.hpp"

namespace plab {

/// Draws runs of particles. The vertex shader fetches each one's records by its place in the order,
/// so sorting moves only four bytes for each.
class ParticlePass {
 public:
  /// Sorts the runs that need it, and sends the order of them all.
  void upload(Runs& runs);
  /// One instanced call. With `soft_edges` the outlines of balls are blended.
  static void draw(FrameState& state, const Run& run, Pass pass, bool soft_edges = false);

 private:
  DepthSorter sorter_;
  std::vector<std::uint32_t> order_;
  BufferTexture order_texture_{gl::Unit::order, GL_R32UI};
};

}  // namespace plab
