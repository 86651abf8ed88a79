#include "render/view_uniforms.hpp"

#include <array>

#include "render/shadow_map.hpp"

namespace plab {
namespace {

/// In linear light. shaders/common.glsl says what each is. The defaults are for Backdrop::ground.
struct SkyLighting {
  glm::vec3 sun{-0.36, 0.8, 0.52};
  glm::vec3 sun_light{1.0, 0.93, 0.82};
  glm::vec3 sky_light{0.30, 0.36, 0.50};
  glm::vec3 ground_light{0.13, 0.13, 0.14};
  float eye_light = 0.16F;
  glm::vec3 zenith{0.004, 0.007, 0.024};
  glm::vec3 horizon{0.027, 0.068, 0.155};
  glm::vec3 sun_glow{0};
  float cloud_light = 0;
};

SkyLighting lighting_of(Backdrop backdrop) {
  switch (backdrop) {
    case Backdrop::space:
      return {.ground_light = glm::vec3{0.03F},
              .zenith = {0.0018, 0.0026, 0.007},
              .horizon = {0.002, 0.004, 0.012}};
    case Backdrop::day:
      return {.sun = {-0.55, 0.62, 0.56},
              .sun_light = {1.45, 1.3, 1.05},
              .sky_light = {0.36, 0.46, 0.66},
              .ground_light = {0.18, 0.19, 0.12},
              .eye_light = 0.1F,
              .zenith = {0.07, 0.22, 0.66},
              .horizon = {0.56, 0.70, 0.86},
              .sun_glow = {0.3, 0.22, 0.08},
              .cloud_light = 0.9F};
    case Backdrop::dusk:
      return {.sun = {-0.8, 0.2, -0.56},
              .sun_light = {1.25, 0.62, 0.28},
              .sky_light = {0.17, 0.18, 0.32},
              .ground_light = {0.06, 0.045, 0.045},
              .eye_light = 0.06F,
              .zenith = {0.018, 0.035, 0.14},
              .horizon = {0.30, 0.16, 0.21},
              .sun_glow = {0.9, 0.34, 0.02},
              .cloud_light = 0.6F};
    case Backdrop::night:
      return {.sun_light = {0.10, 0.14, 0.24},
              .sky_light = {0.05, 0.07, 0.13},
              .ground_light = {0.012, 0.014, 0.02},
              .eye_light = 0.03F,
              .zenith = {0.002, 0.004, 0.016},
              .horizon = {0.018, 0.034, 0.085},
              .sun_glow = {0.004, 0.007, 0.012},
              .cloud_light = 0.08F};
    case Backdrop::ground:
      break;
  }
  return {};
}

/// The block View of shaders/common.glsl. There a vec3 takes the room of four floats.
struct ViewUniforms {
  glm::mat4 world_to_clip, world_to_sun;
  std::array<glm::vec4, 15> rows;
};

}  // namespace

void upload_view(const gl::Buffer& buffer, const DrawList& list, const Camera& camera,
                 Size resolution, int shadow_side) {
  const SkyLighting lighting = lighting_of(list.backdrop);
  const bool own_sun = list.sun && glm::length(*list.sun) > 0;
  const glm::vec3 sun = glm::normalize(own_sun ? *list.sun : lighting.sun);
  const float samples = static_cast<float>(resolution.y) / camera.size.y;
  // A landscape goes on behind its subject, and so must its shadows.
  const bool wide = is_outdoor(list.backdrop);
  const float reach = (wide ? 1.7F : 0.8F) * camera.distance;
  const Point middle = camera.target + (wide ? 0.6F * camera.distance : 0) * camera.forward;
  const auto side = static_cast<float>(shadow_side);
  const float lamp = list.lamp.reach * list.lamp.reach;
  const ViewUniforms view{
      camera.world_to_clip(),
      ShadowMap::world_to_sun(middle, reach, sun),
      {{{camera.eye, samples * camera.focal_length},
        {camera.right, camera.nearest},
        {camera.up, 2 * reach / side},
        {camera.forward, camera.distance},
        {camera.target, side},
        {sun, list.haze > 0 ? 1 / (list.haze * list.haze) : 0},
        {lighting.sun_light, lighting.eye_light},
        {lighting.sky_light, 0.2F * lamp + 1e-6F},
        {lighting.ground_light, lighting.cloud_light},
        {list.lamp.position, 0},
        1.2F * lamp * linear_light(list.lamp.color),
        {lighting.zenith, 0},
        {lighting.horizon, 0},
        {lighting.sun_glow, 0},
        {glm::vec2{resolution},
         samples * glm::vec2{camera.focus.x, camera.size.y - camera.focus.y}}}}};
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.get());
  glBufferData(GL_UNIFORM_BUFFER, sizeof view, &view, GL_STREAM_DRAW);
}

}  // namespace plab
