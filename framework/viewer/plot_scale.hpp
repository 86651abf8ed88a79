/// \file
/// From a plot's values to pixels.
#pragma once

#include <optional>

#include "render/camera.hpp"
#include "scene/plot.hpp"
#include "viewer/ticks.hpp"

namespace plab {

class PlotScale {
 public:
  /// Fits the axes that have no range of their own to the points, and lays them over `area`.
  PlotScale(const Plot& plot, const Box& area);

  const Box& area() const { return area_; }
  /// The pixel of a point, which may be far outside the area. A gap has none.
  std::optional<Vec2> pixel(Vec2 point) const;
  /// `axis` is 0 for x and 1 for y.
  double pixel(int axis, double value) const;
  std::vector<Tick> ticks(int axis, int most) const;

 private:
  /// The value, or its logarithm on such an axis.
  double along(int axis, double value) const;
  bool is_gap(Vec2 point) const;
  void fit(const Plot& plot, int axis);

  Box area_;
  glm::bvec2 logarithmic_;
  Vec2 low_, high_;  ///< As along() gives them.
};

/// The part of a segment that is in a box, if any is.
std::optional<std::pair<Vec2, Vec2>> clip_segment(Vec2 from, Vec2 to, const Box& box);

}  // namespace plab
