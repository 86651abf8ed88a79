#include "viewer/plot_scale.hpp"

#include <algorithm>

namespace plab {
namespace {

/// Values are held within this, so that the sums below stay finite when a simulation blows up.
constexpr double huge = 1e290;

}  // namespace

PlotScale::PlotScale(const Plot& plot, const Box& area)
    : area_{area}, logarithmic_{plot.x.logarithmic, plot.y.logarithmic} {
  for (const int axis : {0, 1}) fit(plot, axis);
  if (!plot.equal_scales) return;
  const Vec2 pixels = glm::max(area.high - area.low, 1.0F);
  const Vec2 per_pixel = (high_ - low_) / pixels;
  const Vec2 growth = (std::max(per_pixel.x, per_pixel.y) - per_pixel) * pixels / 2.0;
  low_ -= growth;
  high_ += growth;
}

double PlotScale::along(int axis, double value) const {
  return logarithmic_[axis] ? std::log10(std::clamp(value, 1 / huge, huge))
                            : std::clamp(value, -huge, huge);
}

bool PlotScale::is_gap(Vec2 point) const {
  return !std::isfinite(point.x) || !std::isfinite(point.y) || (logarithmic_.x && point.x <= 0) ||
         (logarithmic_.y && point.y <= 0);
}

void PlotScale::fit(const Plot& plot, int axis) {
  double& low = low_[axis];
  double& high = high_[axis];
  if (const auto& range = (axis == 0 ? plot.x : plot.y).range) {
    low = along(axis, range->x);
    high = along(axis, range->y);
    if (low < high && (!logarithmic_[axis] || range->x > 0)) return;
  }
  low = huge;
  high = -huge;
  for (const Series& series : plot.series) {
    for (const Vec2& point : series.points) {
      if (is_gap(point)) continue;
      low = std::min(low, along(axis, point[axis]));
      high = std::max(high, along(axis, point[axis]));
    }
  }
  if (low > high) {
    low = 0;
    high = 1;
    return;
  }
  // Rounding error is not magnified: a quantity that is conserved looks level.
  const double size = std::max(std::abs(low), std::abs(high));
  const bool level = high - low <= 1e-9 * size + 1 / huge;
  const double level_margin = logarithmic_[axis] || size < 1 / huge ? 1 : 0.1 * size;
  const double margin = level ? level_margin : (axis == 0 ? 0.025 : 0.06) * (high - low);
  low -= margin;
  high += margin;
}

double PlotScale::pixel(int axis, double value) const {
  const double share =
      std::clamp((along(axis, value) - low_[axis]) / (high_[axis] - low_[axis]), -1e9, 1e9);
  return axis == 0 ? area_.low.x + share * area_.width() : area_.high.y - share * area_.height();
}

std::optional<Vec2> PlotScale::pixel(Vec2 point) const {
  if (is_gap(point)) return std::nullopt;
  return Vec2{pixel(0, point.x), pixel(1, point.y)};
}

std::vector<Tick> PlotScale::ticks(int axis, int most) const {
  if (!logarithmic_[axis]) return linear_ticks(low_[axis], high_[axis], most);
  const auto value = [](double exponent) {
    return std::clamp(std::pow(10.0, exponent), 1 / huge, huge);
  };
  return logarithmic_ticks(value(low_[axis]), value(high_[axis]), most);
}

std::optional<std::pair<Vec2, Vec2>> clip_segment(Vec2 from, Vec2 to, const Box& box) {
  const Vec2 span = to - from;
  double enters = 0;
  double leaves = 1;
  for (const int axis : {0, 1}) {
    if (span[axis] == 0) {
      if (from[axis] < box.low[axis] || from[axis] > box.high[axis]) return std::nullopt;
      continue;
    }
    const double at_low = (box.low[axis] - from[axis]) / span[axis];
    const double at_high = (box.high[axis] - from[axis]) / span[axis];
    enters = std::max(enters, std::min(at_low, at_high));
    leaves = std::min(leaves, std::max(at_low, at_high));
  }
  if (enters > leaves) return std::nullopt;
  return std::pair{from + enters * span, leaves == 1 ? to : from + leaves * span};
}

}  // namespace plab
