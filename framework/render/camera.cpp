#include "render/camera.hpp"

#include <algorithm>

namespace plab {

Camera::Camera(const Orbit& orbit, Size picture, const Box& region)
    : target{orbit.target},
      distance{static_cast<float>(orbit.distance)},
      nearest{distance / 50},
      size{picture},
      focus{region.centre()} {
  const Viewpoint view = viewpoint_of(orbit);
  eye = view.eye;
  right = view.right;
  up = view.up;
  forward = view.forward;
  focal_length = std::min(size.y, 1.4F * region.width()) / 2 / std::tan(glm::radians(20.0F));
}

glm::mat4 Camera::world_to_clip() const {
  // Each row gives one clip coordinate. w is the depth, and z = w - 2 nearest.
  const auto along = [&](glm::vec3 axis) { return glm::vec4{axis, -glm::dot(axis, eye)}; };
  const glm::vec2 zoom = 2 * focal_length / size;
  const glm::vec2 shift = 2.0F * focus / size - 1.0F;
  const glm::vec4 depth = along(forward);
  return glm::transpose(glm::mat4{zoom.x * along(right) + shift.x * depth,
                                  zoom.y * along(up) - shift.y * depth,
                                  depth - glm::vec4{0, 0, 0, 2 * nearest}, depth});
}

std::optional<glm::vec2> Camera::project(const Point& point) const {
  const glm::vec3 offset = point - eye;
  const float depth = glm::dot(offset, forward);
  if (!(depth > nearest)) return std::nullopt;
  return focus + focal_length / depth * glm::vec2{glm::dot(offset, right), -glm::dot(offset, up)};
}

}  // namespace plab
