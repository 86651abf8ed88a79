#include "render/particle_packing.hpp"

#include <fmt/format.h>

namespace plab {
namespace {

using glm::vec4;

/// In pixels. Drivers limit the size of points, and may drop one whose centre leaves the picture.
constexpr float max_point_radius = 4;
/// In one frame. Each is placed and sorted by the CPU.
constexpr std::size_t max_transparent_triangles = 2'000'000;

/// As shaders/ball.glsl takes it.
vec4 ball_color(Color color, float glow) {
  const auto steps = static_cast<int>(glow > 0 ? std::min(glow, 1.0F) * 255 + 0.5F : 0);
  return {color.r, color.g, color.b, std::min(color.a, 1.0F) + static_cast<float>(2 * steps)};
}

float as_number(bool flag) {
  return flag ? 1.0F : 0.0F;
}

class ParticlePacker {
 public:
  ParticlePacker(const Camera& camera, FrameState& state, RenderQueues& queues)
      : camera_{camera}, state_{state}, buffer_{state.buffer}, queues_{queues} {}

  // A ball's depth is that of its front, so that glass covers what is inside it.
  void add(const Sphere& s) {
    if (!(s.radius > 0 && s.color.a > 0)) return;
    const std::uint32_t place = buffer_.add(vec4{s.centre, s.radius}, ball_color(s.color, s.glow));
    const float depth = camera_.depth_of(s.centre) - s.radius;
    const bool small = s.radius * camera_.focal_length < max_point_radius * depth;
    RenderQueue& opaque = small ? queues_.small_spheres : queues_.spheres;
    (s.color.a < 1 ? sorted_queue() : opaque).add(ParticleKind::sphere, place, depth);
    if (s.glow > halo_glow) queues_.transparent.add(ParticleKind::halo, place, depth);
  }

  void add(const Ellipsoid& e) {
    const float radius = std::max({e.radii.x, e.radii.y, e.radii.z});
    if (!(radius > 0 && e.color.a > 0)) return;
    const std::uint32_t place =
        buffer_.add(vec4{e.centre, 0}, ball_color(e.color, e.glow), vec4{e.radii, 0},
                    vec4{e.turn.x, e.turn.y, e.turn.z, e.turn.w});
    const float front = glm::length(glm::conjugate(e.turn) * camera_.forward * e.radii);
    (e.color.a < 1 ? sorted_queue() : queues_.ellipsoids)
        .add(ParticleKind::ellipsoid, place, camera_.depth_of(e.centre) - front);
  }

  void add(const Disc& d) {
    queues_.discs.add(ParticleKind::disc, buffer_.add(vec4{d.centre, d.radius}, d.color), 0);
  }

  void add(const Line& l) {
    sorted_queue().add(ParticleKind::line,
                       buffer_.add(vec4{l.from, l.width}, vec4{l.to, 0}, l.color),
                       camera_.depth_of((l.from + l.to) / 2.0F));
  }

  void add(const SpriteBatch& batch) {
    if (batch.sprites.empty()) return;
    if (batch.columns < 1 || batch.rows < 1) {
      throw DrawError{fmt::format("A sprite sheet cannot have {} columns and {} rows.",
                                  batch.columns, batch.rows)};
    }
    const float layer = state_.textures.layer(batch.texture);
    const glm::vec2 sides =
        batch.texture ? glm::vec2{batch.texture->width, batch.texture->height} : glm::vec2{1};
    const float shared = ParticleBuffer::link(
        buffer_.add(vec4{batch.columns, batch.rows, layer, static_cast<int>(batch.facing)},
                    vec4{batch.brightness, as_number(batch.lit),
                         as_number(batch.blend != Blend::additive), batch.alpha_limit},
                    vec4{0.5F / sides, 0, 0}));
    RenderQueue& queue = queue_for(batch.blend);
    bool between_frames = false;
    for (const Sprite& s : batch.sprites) {
      if (!(s.color.a > 0)) continue;
      between_frames = between_frames || s.frame != std::floor(s.frame);
      const std::uint32_t place = buffer_.add(vec4{s.centre, s.angle}, vec4{s.size, s.frame, 0},
                                              s.color, vec4{s.axis, shared});
      queue.add(ParticleKind::sprite, place, camera_.depth_of(s.centre));
    }
    queue.features |=
        {.textured = layer >= 0, .fading = layer >= 0 && between_frames, .lit = batch.lit};
  }

  void add(const StreakBatch& batch) {
    if (batch.streaks.empty()) return;
    RenderQueue& queue = queue_for(batch.blend);
    queue.features |= {.lit = batch.lit};
    const vec4 style{batch.brightness, as_number(batch.lit),
                     as_number(batch.blend != Blend::additive), 0};
    for (const Streak& s : batch.streaks) {
      const std::uint32_t place =
          buffer_.add(vec4{s.head, s.head_radius}, vec4{s.tail, s.tail_radius}, s.head_color,
                      s.tail_color, style);
      queue.add(ParticleKind::streak, place, camera_.depth_of((s.head + s.tail) / 2.0F));
    }
  }

 private:
  /// Sums do not depend on their order, so a queue that only adds is never sorted.
  RenderQueue& sorted_queue() {
    queues_.transparent.needs_sorting = true;
    return queues_.transparent;
  }

  RenderQueue& queue_for(Blend blend) {
    if (blend == Blend::over) return sorted_queue();
    if (blend == Blend::additive) return queues_.transparent;
    RenderQueue& queue = queues_.cutouts.emplace_back();
    queue.casts_shadows = true;
    return queue;
  }

  const Camera& camera_;
  FrameState& state_;
  ParticleBuffer& buffer_;
  RenderQueues& queues_;
};

/// The three entries of a corner.
using Corner = std::array<glm::vec4, 3>;

/// Does for one copy what shaders/mesh.glsl does for an opaque one.
std::vector<Corner> placed_corners(const MeshDraw& draw, const Vertices& vertices,
                                   const Placed& copy) {
  const glm::mat3 m{draw.transform};
  const glm::mat3 cofactors{glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])};
  const Turn turn = glm::normalize(copy.turn);
  const glm::vec3 s = copy.scale;
  const glm::vec3 squash =
      draw.is_arrow ? glm::vec3{1} : glm::normalize(glm::vec3{s.y * s.z, s.z * s.x, s.x * s.y});
  const glm::vec4 light = linear_light(copy.color);
  std::vector<Corner> corners(vertices.positions.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point p = vertices.positions[i];
    Point scaled = p * s;
    if (draw.is_arrow && p.y > 1) scaled.y = s.y + (p.y - 1) * s.x;
    const glm::vec2 uv = draw.uvs.empty() ? glm::vec2{0} : draw.uvs[i];
    corners[i] = {
        glm::vec4{Point{draw.transform * glm::vec4{copy.position + turn * scaled, 1}}, uv.x},
        glm::vec4{cofactors * (turn * (vertices.normals[i] * squash)), uv.y},
        draw.colors.empty() ? light : light * linear_light(draw.colors[i])};
  }
  return corners;
}

void pack_draw(const MeshDraw& draw, const Camera& camera, ParticleBuffer& buffer,
               RenderQueue& queue) {
  const Vertices vertices{*draw.mesh, draw.positions};
  const auto& m = draw.materials;
  const float materials = ParticleBuffer::link(buffer.add(m[0], m[1], m[2], m[3], m[4]));
  const auto share = [&](std::uint32_t i) { return draw.shares.empty() ? 0 : draw.shares[i]; };
  for (const Placed& copy : draw.copies) {
    const std::vector<Corner> corners = placed_corners(draw, vertices, copy);
    for (const auto& face : draw.mesh->faces) {
      const auto place = static_cast<std::uint32_t>(buffer.size());
      Point centre{0};
      for (const std::uint32_t i : face) {
        buffer.add(corners[i][0], corners[i][1], corners[i][2]);
        centre += Point{corners[i][0]} / 3.0F;
      }
      buffer.add(glm::vec4{share(face[0]), share(face[1]), share(face[2]), materials});
      queue.add(ParticleKind::triangle, place, camera.depth_of(centre));
    }
  }
  queue.features |= draw.features;
  queue.needs_sorting = true;
}

}  // namespace

void pack_particles(const DrawList& list, const Camera& camera, FrameState& state,
                    RenderQueues& queues) {
  queues.cutouts.clear();
  queues.for_each([](RenderQueue& queue) { queue.clear(); });
  for (RenderQueue* balls : queues.balls()) balls->casts_shadows = list.sphere_shadows;
  queues.small_spheres.as_points = true;
  ParticlePacker packer{camera, state, queues};
  const auto add_all = [&](const auto& things) {
    for (const auto& thing : things) packer.add(thing);
  };
  add_all(list.spheres);
  add_all(list.ellipsoids);
  add_all(list.discs);
  add_all(list.lines);
  add_all(list.sprite_batches);
  add_all(list.streak_batches);
}

void pack_triangles(const std::vector<MeshDraw>& draws, const Camera& camera,
                    ParticleBuffer& buffer, RenderQueue& queue) {
  std::size_t count = 0;
  for (const MeshDraw& draw : draws) {
    if (draw.transparent) count += draw.copies.size() * draw.mesh->faces.size();
  }
  if (count > max_transparent_triangles) {
    throw DrawError{fmt::format("A frame may have at most {} transparent triangles, not {}.",
                                max_transparent_triangles, count)};
  }
  for (const MeshDraw& draw : draws) {
    if (draw.transparent) pack_draw(draw, camera, buffer, queue);
  }
}

}  // namespace plab
