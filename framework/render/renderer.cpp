#include "render/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/backdrop_pass.hpp"
#include "render/view_uniforms.hpp"

namespace plab {
namespace {

/// Larger pictures have pixels too small to need four samples.
constexpr int max_supersampled_pixels = 2560 * 1600;
/// At one sample a pixel, balls get soft edges by being sorted and blended. More than this are too
/// small to be worth it.
constexpr std::size_t max_soft_balls = 200'000;
/// An item of a queue keeps its entry's place in 29 bits.
constexpr std::size_t max_entries = 1U << 29U;

}  // namespace

Renderer::Renderer(Quality quality)
    : quality_{quality}, shadow_map_{quality == Quality::fine ? 2048 : 1024} {
  state_.textures.set_trilinear(quality == Quality::fine);
}

Size Renderer::resolution_for(Size picture) const {
  const bool plain = quality_ == Quality::fast || picture.x * picture.y > max_supersampled_pixels ||
                     2 * std::max(picture.x, picture.y) > Canvas::longest_side();
  return plain ? picture : 2 * picture;
}

void Renderer::upload(const DrawList& list, const Camera& camera, bool supersampled) {
  state_.buffer.clear();
  state_.textures.begin_frame();
  pack_particles(list, camera, state_, queues_);
  quads_.pack(list.quad_batches, state_);
  mesh_draws_ = mesh_draws(list, state_.textures);
  pack_triangles(mesh_draws_, camera, state_.buffer, queues_.transparent);
  if (const std::size_t most = std::min(BufferTexture::max_items(), max_entries);
      state_.buffer.size() > most) {
    throw DrawError{fmt::format("This frame needs {} entries, and the graphics driver takes {}.",
                                state_.buffer.size(), most)};
  }
  for (RenderQueue* balls : queues_.balls()) {
    balls->needs_sorting = !supersampled && balls->keys.size() <= max_soft_balls;
  }
  meshes_.upload(mesh_draws_);
  particles_.upload(queues_);
  state_.buffer.upload();
  state_.textures.upload();
}

void Renderer::cast_shadows() {
  bool any = !meshes_.empty() || quads_.casts_shadows();
  queues_.for_each(
      [&](const RenderQueue& queue) { any = any || (queue.casts_shadows && !queue.keys.empty()); });
  state_.shadow_taps = !any ? 0 : quality_ == Quality::fine ? 4 : 1;
  if (!any) return;
  shadow_map_.begin();
  meshes_.draw(state_, Pass::shadows);
  queues_.for_each(
      [&](const RenderQueue& queue) { ParticlePass::draw(state_, queue, Pass::shadows); });
  quads_.cast_shadows(state_);
}

void Renderer::draw_opaque() {
  glEnable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  meshes_.draw(state_, Pass::opaque);
  for (const RenderQueue& queue : queues_.cutouts) ParticlePass::draw(state_, queue, Pass::opaque);

  // Discs lie on floors and meshes. They go before the balls, whose soft edges blend with them.
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  ParticlePass::draw(state_, queues_.discs, Pass::transparent);
  glDepthMask(GL_TRUE);
  for (const RenderQueue* balls : queues_.balls()) {
    (balls->needs_sorting ? glEnable : glDisable)(GL_BLEND);
    ParticlePass::draw(state_, *balls, Pass::opaque, balls->needs_sorting);
  }
}

void Renderer::draw_transparent() {
  glEnable(GL_BLEND);
  quads_.draw(state_);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_FALSE);
  ParticlePass::draw(state_, queues_.transparent, Pass::transparent, true);
  glDepthMask(GL_TRUE);
}

void Renderer::draw(const DrawList& list, const Camera& camera, const Target& target) {
  const Size resolution = resolution_for(target.size);
  if (!hdr_target_ || hdr_target_->target().size != resolution) hdr_target_.emplace(resolution);
  state_.result = {};
  state_.has_haze = list.haze > 0;
  state_.has_lamp = list.lamp.reach > 0;
  upload_view(view_, list, camera, resolution, shadow_map_.side());
  const DrawList nothing;
  try {
    upload(list, camera, resolution != target.size);
  } catch (const DrawError& error) {
    state_.result.problem = error.what();
    upload(nothing, camera, true);
  }

  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  cast_shadows();
  hdr_target_->target().bind();
  shadow_map_.bind_texture();
  glClear(GL_DEPTH_BUFFER_BIT);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_backdrop(state_, list.backdrop, camera, resolution);
  draw_opaque();
  draw_transparent();
  hdr_target_->tone_map(state_, list.bloom, target);
}

}  // namespace plab
