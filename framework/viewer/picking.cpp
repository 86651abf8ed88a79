#include "viewer/picking.hpp"

namespace plab {

const Tracked* pick(const std::vector<Tracked>& particles, const Camera& camera, glm::vec2 pixel,
                    float slack) {
  const Tracked* best = nullptr;
  std::pair<float, float> least{slack, INFINITY};  // The miss, and then the depth.
  for (const Tracked& particle : particles) {
    const std::optional<glm::vec2> at = camera.project(particle.position);
    if (!at || particle.color.a <= 0) continue;
    const float depth = camera.depth_of(particle.position);
    const float radius = particle.radius * camera.focal_length / depth;
    const std::pair rank{std::max(glm::distance(*at, pixel) - radius, 0.0F), depth};
    if (!(rank < least)) continue;
    least = rank;
    best = &particle;
  }
  return best;
}

Vec3 moved_across(Vec3 point, const Camera& camera, glm::vec2 pixels) {
  const glm::vec2 metres = pixels * camera.depth_of(point) / camera.focal_length;
  return point + Vec3{metres.x * camera.right - metres.y * camera.up};
}

}  // namespace plab
