#include "render/triangle_packing.hpp"

#include <fmt/format.h>

namespace plab {
namespace {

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
      queue.add(ParticleKind::triangle, place, depth_of(camera, centre));
    }
  }
  queue.features |= draw.features;
  queue.needs_sorting = true;
}

}  // namespace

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
