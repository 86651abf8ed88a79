#include "render/particle_records.hpp"

#include <fmt/format.h>

namespace plab {
namespace {

using glm::vec4;

/// In pixels. Drivers limit the size of points, and may drop one whose centre leaves the picture.
constexpr float most_point_radius = 4;

/// As shaders/ball.glsl takes it.
vec4 ball_color(Color color, float glow) {
  const auto steps = static_cast<int>(glow > 0 ? std::min(glow, 1.0F) * 255 + 0.5F : 0);
  return {color.r, color.g, color.b, std::min(color.a, 1.0F) + static_cast<float>(2 * steps)};
}

float as_number(bool flag) {
  return flag ? 1.0F : 0.0F;
}

class Recorder {
 public:
  Recorder(const Camera& camera, FrameState& state, Runs& runs)
      : camera_{camera}, state_{state}, records_{state.records}, runs_{runs} {}

  // A ball's depth is that of its front, so that glass covers what is inside it.
  void add(const Sphere& s) {
    if (!(s.radius > 0 && s.color.a > 0)) return;
    const std::uint32_t place = records_.add(vec4{s.centre, s.radius}, ball_color(s.color, s.glow));
    const float depth = depth_of(camera_, s.centre) - s.radius;
    const bool small = s.radius * camera_.focal_length < most_point_radius * depth;
    Run& opaque = small ? runs_.small_spheres : runs_.spheres;
    (s.color.a < 1 ? ordered() : opaque).add(ParticleKind::sphere, place, depth);
    if (s.glow > halo_glow) runs_.transparent.add(ParticleKind::halo, place, depth);
  }

  void add(const Ellipsoid& e) {
    const float radius = std::max({e.radii.x, e.radii.y, e.radii.z});
    if (!(radius > 0 && e.color.a > 0)) return;
    const std::uint32_t place =
        records_.add(vec4{e.centre, 0}, ball_color(e.color, e.glow), vec4{e.radii, 0},
                     vec4{e.turn.x, e.turn.y, e.turn.z, e.turn.w});
    const float front = glm::length(glm::conjugate(e.turn) * camera_.forward * e.radii);
    (e.color.a < 1 ? ordered() : runs_.ellipsoids)
        .add(ParticleKind::ellipsoid, place, depth_of(camera_, e.centre) - front);
  }

  void add(const Disc& d) {
    runs_.discs.add(ParticleKind::disc, records_.add(vec4{d.centre, d.radius}, d.color), 0);
  }

  void add(const Line& l) {
    ordered().add(ParticleKind::line, records_.add(vec4{l.from, l.width}, vec4{l.to, 0}, l.color),
                  depth_of(camera_, (l.from + l.to) / 2.0F));
  }

  void add(const SpriteBatch& batch) {
    if (batch.sprites.empty()) return;
    if (batch.columns < 1 || batch.rows < 1) {
      throw Undrawable{fmt::format("A sprite sheet cannot have {} columns and {} rows.",
                                   batch.columns, batch.rows)};
    }
    const float layer = state_.textures.layer(batch.texture);
    const glm::vec2 sides =
        batch.texture ? glm::vec2{batch.texture->width, batch.texture->height} : glm::vec2{1};
    const float shared = Records::link(
        records_.add(vec4{batch.columns, batch.rows, layer, static_cast<int>(batch.facing)},
                     vec4{batch.brightness, as_number(batch.lit),
                          as_number(batch.blend != Blend::additive), batch.alpha_limit},
                     vec4{0.5F / sides, 0, 0}));
    Run& run = run_for(batch.blend);
    bool between_frames = false;
    for (const Sprite& s : batch.sprites) {
      if (!(s.color.a > 0)) continue;
      between_frames = between_frames || s.frame != std::floor(s.frame);
      const std::uint32_t place = records_.add(vec4{s.centre, s.angle}, vec4{s.size, s.frame, 0},
                                               s.color, vec4{s.axis, shared});
      run.add(ParticleKind::sprite, place, depth_of(camera_, s.centre));
    }
    run.features |=
        {.textured = layer >= 0, .fading = layer >= 0 && between_frames, .lit = batch.lit};
  }

  void add(const StreakBatch& batch) {
    if (batch.streaks.empty()) return;
    Run& run = run_for(batch.blend);
    run.features |= {.lit = batch.lit};
    const vec4 style{batch.brightness, as_number(batch.lit),
                     as_number(batch.blend != Blend::additive), 0};
    for (const Streak& s : batch.streaks) {
      const std::uint32_t place =
          records_.add(vec4{s.head, s.head_radius}, vec4{s.tail, s.tail_radius}, s.head_color,
                       s.tail_color, style);
      run.add(ParticleKind::streak, place, depth_of(camera_, (s.head + s.tail) / 2.0F));
    }
  }

 private:
  /// Sums do not depend on their order, so a run that only adds is never sorted.
  Run& ordered() {
    runs_.transparent.needs_order = true;
    return runs_.transparent;
  }

  Run& run_for(Blend blend) {
    if (blend == Blend::over) return ordered();
    if (blend == Blend::additive) return runs_.transparent;
    Run& run = runs_.cutouts.emplace_back();
    run.casts_shadows = true;
    return run;
  }

  const Camera& camera_;
  FrameState& state_;
  Records& records_;
  Runs& runs_;
};

}  // namespace

void record_particles(const DrawList& list, const Camera& camera, FrameState& state, Runs& runs) {
  runs.cutouts.clear();
  runs.for_each([](Run& run) { run.clear(); });
  for (Run* balls : runs.balls()) balls->casts_shadows = list.sphere_shadows;
  runs.small_spheres.as_points = true;
  Recorder recorder{camera, state, runs};
  const auto add_all = [&](const auto& things) {
    for (const auto& thing : things) recorder.add(thing);
  };
  add_all(list.spheres);
  add_all(list.ellipsoids);
  add_all(list.discs);
  add_all(list.lines);
  add_all(list.sprite_batches);
  add_all(list.streak_batches);
}

}  // namespace plab
