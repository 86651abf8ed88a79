#pragma once

#include <optional>

#include "render/image.hpp"
#include "scene/draw_list.hpp"
#include "scene/preset.hpp"

namespace plab {

/// A rectangle in pixels, counted from the top left of the picture.
struct Box {
  glm::vec2 low, high;

  float width() const { return high.x - low.x; }
  float height() const { return high.y - low.y; }
  glm::vec2 centre() const { return (low + high) / 2.0F; }
  /// With `margin` taken off every side.
  Box inset(float margin) const { return {low + margin, high - margin}; }
  bool holds(glm::vec2 p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
  bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
};

/// A pinhole camera that never rolls, and sees to infinity.
struct Camera {
  /// The orbit's target appears at the centre of `region`, the part of the picture that is left
  /// free. The picture's height spans 40 degrees, or more if the region is narrow.
  Camera(const Orbit& orbit, Size picture, const Box& region);
  Camera(const Orbit& orbit, Size picture) : Camera{orbit, picture, {{0, 0}, picture}} {}

  glm::mat4 world_to_clip() const;
  /// How far in front of the camera a point is, in m.
  float depth_of(Point point) const { return glm::dot(point - eye, forward); }
  /// The pixel at which a point appears, unless it is behind the camera.
  std::optional<glm::vec2> project(const Point& point) const;

  Point eye, target;
  glm::vec3 right, up, forward;  ///< Unit vectors.
  float distance;                ///< From the eye to the target, in m.
  float nearest;                 ///< What is nearer than this is cut off, in m.
  glm::vec2 size;                ///< Of the picture.
  glm::vec2 focus;               ///< The pixel at which the target appears.
  float focal_length;            ///< In pixels.
};

}  // namespace plab
