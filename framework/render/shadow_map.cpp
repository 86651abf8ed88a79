#include "render/shadow_map.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace plab {

ShadowMap::ShadowMap(int side) : side_{side} {
  bind_texture();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.get(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

glm::mat4 ShadowMap::world_to_sun(Point centre, float reach, glm::vec3 sun) {
  const glm::vec3 up = std::abs(sun.y) < 0.99F ? glm::vec3{0, 1, 0} : glm::vec3{0, 0, 1};
  return glm::ortho(-reach, reach, -reach, reach, -4 * reach, 4 * reach) *
         glm::lookAt(centre, centre - sun, up);
}

void ShadowMap::begin() const {
  gl::bind(gl::Unit::shadow_map, GL_TEXTURE_2D, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glViewport(0, 0, side_, side_);
  glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace plab
