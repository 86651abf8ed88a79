#include "render/renderer.hpp"

#include <algorithm>

namespace plab {
namespace {

static_assert(sizeof(Disc) == 8 * sizeof(float) && sizeof(Line) == 11 * sizeof(float),
              "the shaders read these as they are");

/// Larger pictures have pixels too small to need four samples.
constexpr int most_enlarged_pixels = 2560 * 1600;

/// The block of the same name in shaders/common.glsl, which describes it.
struct View {
  glm::mat4 world_to_clip, world_to_sun;
  glm::vec3 eye;
  float focal_length;
  glm::vec3 right;
  float nearest;
  glm::vec3 up;
  float shadow_texel;
  glm::vec3 forward;
  float orbit_distance;
  glm::vec3 target;
  float ground;
  glm::vec3 sun;
  float unused;
  glm::vec2 resolution, focus;
};

const char* shadow_defines(Quality quality) {
  return quality == Quality::fine ? "#define SHADOW_TAPS 4" : "#define SHADOW_TAPS 1";
}

bool has_shadows(const DrawList& list) {
  return !list.models.empty() || (list.sphere_shadows && !list.spheres.empty());
}

}  // namespace

Renderer::Renderer(Quality quality)
    : quality_{quality},
      shadow_map_{quality == Quality::fine ? 2048 : 1024},
      backdrop_{shadow_defines(quality)},
      models_{shadow_defines(quality)},
      spheres_{shadow_defines(quality)} {}

Target Renderer::working_target(const Target& target) {
  const Size doubled = 2 * target.size;
  if (quality_ == Quality::fast || target.size.x * target.size.y > most_enlarged_pixels ||
      std::max(doubled.x, doubled.y) > Canvas::longest_side()) {
    return target;
  }
  if (!enlarged_ || enlarged_->target().size != doubled) enlarged_.emplace(doubled);
  return enlarged_->target();
}

void Renderer::upload_view(const DrawList& list, const Camera& camera, Size resolution) {
  const glm::vec3 sun = glm::normalize(glm::vec3{-0.36F, 0.8F, 0.52F});
  const float samples = resolution.y / camera.size.y;
  const View view{
      .world_to_clip = camera.world_to_clip(),
      .world_to_sun = ShadowMap::world_to_sun(camera, sun),
      .eye = camera.eye,
      .focal_length = samples * camera.focal_length,
      .right = camera.right,
      .nearest = camera.nearest,
      .up = camera.up,
      .shadow_texel = shadow_map_.texel(camera),
      .forward = camera.forward,
      .orbit_distance = camera.distance,
      .target = camera.target,
      .ground = list.backdrop == Backdrop::ground ? 1.0F : 0.0F,
      .sun = sun,
      .unused = 0,
      .resolution = resolution,
      .focus = samples * glm::vec2{camera.focus.x, camera.size.y - camera.focus.y},
  };
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, view_.get());
  glBufferData(GL_UNIFORM_BUFFER, sizeof view, &view, GL_STREAM_DRAW);
}

void Renderer::draw_layers(const DrawList& list, const Camera& camera) {
  glClear(GL_DEPTH_BUFFER_BIT);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  backdrop_.draw(list.backdrop, camera, has_shadows(list));
  glEnable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  models_.draw_opaque();

  // Discs lie on floors and models. They go before the spheres, whose soft edges blend with them.
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  disc_program_.use();
  discs_.draw();
  glDepthMask(GL_TRUE);
  spheres_.draw_opaque();

  glDepthMask(GL_FALSE);
  line_program_.use();
  lines_.draw();
  models_.draw_transparent();
  spheres_.draw_transparent();
  glDepthMask(GL_TRUE);
}

void Renderer::draw(const DrawList& list, const Camera& camera, const Target& target) {
  const Target working = working_target(target);
  const bool enlarged = working.size != target.size;
  upload_view(list, camera, working.size);
  models_.upload(list.models);
  spheres_.upload(list.spheres, camera.eye, !enlarged);
  discs_.upload(list.discs);
  lines_.upload(list.lines);

  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  shadow_map_.begin();
  models_.cast_shadows();
  if (list.sphere_shadows) spheres_.cast_shadows();

  working.bind();
  shadow_map_.bind_texture();
  draw_layers(list, camera);

  if (!enlarged) return;
  // At exactly half the size, a linear filter gives the mean of four samples.
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
  glBlitFramebuffer(0, 0, working.size.x, working.size.y, 0, 0, target.size.x, target.size.y,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
  target.bind();
}

}  // namespace plab
