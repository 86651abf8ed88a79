#include "render/shadow_map.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace plab {
namespace {

/// Half the side of the square, in m.
float reach(const Camera& camera) {
  return 0.8F * camera.distance;
}

}  // namespace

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

glm::mat4 ShadowMap::world_to_sun(const Camera& camera, glm::vec3 sun) {
  const float r = reach(camera);
  return glm::ortho(-r, r, -r, r, -4 * r, 4 * r) *
         glm::lookAt(camera.target, camera.target - sun, glm::vec3{0, 1, 0});
}

float ShadowMap::texel(const Camera& camera) const {
  return 2 * reach(camera) / side_;
}

void ShadowMap::begin() const {
  glBindTexture(GL_TEXTURE_2D, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glViewport(0, 0, side_, side_);
  glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace plab
