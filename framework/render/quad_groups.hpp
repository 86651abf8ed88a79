#pragma once

#include "render/gl.hpp"

namespace plab {

/// Drivers have a cost for each instance, which a single quad does not justify.
inline constexpr int quads_per_instance = 256;

/// Instanced calls whose vertices have no inputs: the shader fetches what it needs. An instance is
/// a group of quads, and the last may be part empty, which the shader must handle.
class QuadGroups {
 public:
  QuadGroups();

  /// Within an instance, gl_VertexID is 4 times the quad, plus the corner in the order of a strip.
  void draw(int quads) const;
  /// The same with one vertex for each.
  void draw_points(int points) const;

 private:
  gl::Buffer corners_;
  gl::VertexArray layout_;
};

}  // namespace plab
