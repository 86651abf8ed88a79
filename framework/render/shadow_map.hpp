#pragma once

#include "render/camera.hpp"
#include "render/gl.hpp"

namespace plab {

/// A depth map as seen from the sun, of a square around a point.
class ShadowMap {
 public:
  explicit ShadowMap(int side);

  /// Into the sun's clip space. `reach` is half the square's side, in m, and `sun` the unit vector
  /// towards the sun.
  static glm::mat4 world_to_sun(Point centre, float reach, glm::vec3 sun);
  int side() const { return side_; }

  /// Empties the map, and makes it the framebuffer to draw in.
  void begin() const;
  void bind_texture() const { gl::bind(gl::Unit::shadow_map, GL_TEXTURE_2D, depth_.get()); }

 private:
  int side_;
  gl::Texture depth_;
  gl::Framebuffer framebuffer_;
};

}  // namespace plab
