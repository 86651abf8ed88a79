#include "render/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/backdrop_pass.hpp"
#include "render/triangle_records.hpp"
#include "render/view.hpp"

namespace plab {
namespace {

/// Larger pictures have pixels too small to need four samples.
constexpr int most_enlarged_pixels = 2560 * 1600;
/// At one sample a pixel, balls get soft edges by being sorted and blended. More than this are too
/// small to repay it.
constexpr std::size_t most_soft_balls = 200'000;
/// An item of a run keeps its record's place in 29 bits.
constexpr std::size_t most_records = 1U << 29U;

}  // namespace

Renderer::Renderer(Quality quality)
    : quality_{quality}, shadow_map_{quality == Quality::fine ? 2048 : 1024} {
  state_.textures.set_trilinear(quality == Quality::fine);
}

Size Renderer::resolution_for(Size picture) const {
  const bool plain = quality_ == Quality::fast || picture.x * picture.y > most_enlarged_pixels ||
                     2 * std::max(picture.x, picture.y) > Canvas::longest_side();
  return plain ? picture : 2 * picture;
}

void Renderer::upload(const DrawList& list, const Camera& camera, bool enlarged) {
  state_.records.clear();
  state_.textures.begin_frame();
  record_particles(list, camera, state_, runs_);
  quads_.record(list.quad_batches, state_);
  mesh_draws_ = mesh_draws(list, state_.textures);
  record_triangles(mesh_draws_, camera, state_.records, runs_.transparent);
  if (const std::size_t most = std::min(BufferTexture::most_items(), most_records);
      state_.records.size() > most) {
    throw Undrawable{fmt::format("This frame needs {} records, and the graphics driver takes {}.",
                                 state_.records.size(), most)};
  }
  for (Run* balls : runs_.balls()) {
    balls->needs_order = !enlarged && balls->keys.size() <= most_soft_balls;
  }
  meshes_.upload(mesh_draws_);
  particles_.upload(runs_);
  state_.records.upload();
  state_.textures.upload();
}

void Renderer::cast_shadows() {
  bool any = !meshes_.empty() || quads_.casts_shadows();
  runs_.for_each([&](const Run& run) { any = any || (run.casts_shadows && !run.keys.empty()); });
  state_.shadow_taps = !any ? 0 : quality_ == Quality::fine ? 4 : 1;
  if (!any) return;
  shadow_map_.begin();
  meshes_.draw(state_, Pass::shadows);
  runs_.for_each([&](const Run& run) { ParticlePass::draw(state_, run, Pass::shadows); });
  quads_.cast_shadows(state_);
}

void Renderer::draw_opaque() {
  glEnable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  meshes_.draw(state_, Pass::opaque);
  for (const Run& run : runs_.cutouts) ParticlePass::draw(state_, run, Pass::opaque);

  // Discs lie on floors and meshes. They go before the balls, whose soft edges blend with them.
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  ParticlePass::draw(state_, runs_.discs, Pass::transparent);
  glDepthMask(GL_TRUE);
  for (const Run* balls : runs_.balls()) {
    (balls->needs_order ? glEnable : glDisable)(GL_BLEND);
    ParticlePass::draw(state_, *balls, Pass::opaque, balls->needs_order);
  }
}

void Renderer::draw_transparent() {
  glEnable(GL_BLEND);
  quads_.draw(state_, last_);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_FALSE);
  ParticlePass::draw(state_, runs_.transparent, Pass::transparent, true);
  glDepthMask(GL_TRUE);
}

void Renderer::draw(const DrawList& list, const Camera& camera, const Target& target) {
  const Size resolution = resolution_for(target.size);
  if (!film_ || film_->target().size != resolution) film_.emplace(resolution);
  last_ = {};
  state_.draw_calls = 0;
  state_.has_haze = list.haze > 0;
  state_.has_lamp = list.lamp.reach > 0;
  upload_view(view_, list, camera, resolution, shadow_map_.side());
  const DrawList nothing;
  try {
    upload(list, camera, resolution != target.size);
  } catch (const Undrawable& error) {
    last_.problem = error.what();
    upload(nothing, camera, true);
  }

  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  cast_shadows();
  film_->target().bind();
  shadow_map_.bind_texture();
  glClear(GL_DEPTH_BUFFER_BIT);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_backdrop(state_, list.backdrop, camera, resolution);
  draw_opaque();
  draw_transparent();
  film_->develop(state_, list.bloom, target);
  last_.draw_calls = state_.draw_calls;
}

}  // namespace plab
