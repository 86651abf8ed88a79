#pragma once

#include "render/camera.hpp"
#include "render/gl.hpp"

namespace plab {

/// The depth of what the sun sees, in a square round the camera's target.
class ShadowMap {
 public:
  explicit ShadowMap(int side);

  /// Into the sun's clip space. `sun` is the unit vector towards it.
  static glm::mat4 world_to_sun(const Camera& camera, glm::vec3 sun);
  /// The side of one texel, in m.
  float texel(const Camera& camera) const;

  /// Empties the map, and makes it the framebuffer to draw in.
  void begin() const;
  void bind_texture() const { glBindTexture(GL_TEXTURE_2D, depth_.get()); }

 private:
  int side_;
  gl::Texture depth_;
  gl::Framebuffer framebuffer_;
};

}  // namespace plab
