// Uses GLM's matrices, and the fact that depth is linear in 1 / distance.
#include "sprites.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace plab::sprites {

Vec3 to_view(const Camera& camera, Vec3 point) {
  return glm::lookAt(camera.eye, camera.eye + camera.forward, camera.up) * glm::dvec4{point, 1};
}

Clip to_clip(const Lens& lens, Vec3 view) {
  const glm::dvec4 clip =
      glm::perspective(lens.field_of_view, lens.aspect, lens.nearest, lens.farthest) *
      glm::dvec4{view, 1};
  return {clip.x, clip.y, clip.z, clip.w};
}

std::optional<double> depth_of(Clip clip) {
  return clip.w > 0 ? std::optional{clip.z * (1 / clip.w)} : std::nullopt;
}

double distance_at_depth(const Lens& lens, double depth) {
  return 1 / glm::mix(1 / lens.nearest, 1 / lens.farthest, (depth + 1) / 2);
}

}  // namespace plab::sprites
