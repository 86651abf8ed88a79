// Distributions as a preset chooses them, and as a plot shows them.
#pragma once

#include "emitters.hpp"
#include "scene/scene.hpp"

namespace plab::emitters {

/// Declares `KEY`, `KEY_spread` and `KEY_law`. The limits keep every value positive.
inline Distribution declare_distribution(Setup& setup, const Number& mean, double spread,
                                         Law usual) {
  Strings laws{"constant", "uniform", "gaussian", "exponential", "log_normal"};
  const int first = static_cast<int>(usual);  // The first choice is the default.
  std::rotate(laws.begin(), laws.begin() + first, laws.end());
  Distribution distribution{setup.number(mean)};
  distribution.spread = setup.number({mean.key + "_spread", spread, 0, mean.high / 2, mean.unit,
                                      "Half the range, or the standard deviation"});
  const std::size_t chosen =
      setup.choice(mean.key + "_law", laws, "How the " + mean.key + " varies");
  distribution.law = static_cast<Law>((first + chosen) % laws.size());
  distribution.low = mean.low / 10;
  distribution.high = 10 * mean.high;
  return distribution;
}

/// The outline of a histogram from `low` to `high`, scaled as a density.
inline Series histogram(const std::string& name, Color color, const std::vector<double>& values,
                        double low, double high, int bins = 24) {
  const double width = (high - low) / bins;
  std::vector<double> heights(bins);
  for (const double value : values) {
    if (!(value >= low && value < high)) continue;
    heights[std::min(bins - 1, static_cast<int>((value - low) / width))] +=
        1 / (width * values.size());
  }
  Series series{name, color, {}};
  for (int bin = 0; bin < bins; ++bin) {
    series.points.emplace_back(low + bin * width, heights[bin]);
    series.points.emplace_back(low + (bin + 1) * width, heights[bin]);
  }
  return series;
}

/// Tops `points` up to `count`, by a hundredth of it in each frame, and then renews them slowly.
template <class Value, class Sampler>
void trickle(std::vector<Value>& points, int count, double time, const Sampler& sampler) {
  const auto frame = static_cast<std::size_t>(std::lround(time / frame_seconds));
  const std::size_t batch = count / 100 + 1;
  for (std::size_t i = 0; i < batch; ++i) {
    if (points.size() < static_cast<std::size_t>(count)) {
      points.push_back(sampler());
    } else if (i % 4 == 0) {
      points[(frame * (batch / 4 + 1) + i / 4) % points.size()] = sampler();
    }
  }
}

/// The share of `values` that are under `limit`, or 0 if there are none.
inline double share_under(const std::vector<double>& values, double limit) {
  const double count =
      std::count_if(values.begin(), values.end(), [&](double x) { return x < limit; });
  return values.empty() ? 0 : count / values.size();
}

/// A circle in the plane of the unit vectors u and v.
inline void draw_circle(DrawList& list, Vec3 centre, Vec3 u, Vec3 v, double radius, Color color) {
  const auto at = [&](int i) {
    return centre + radius * (std::cos(i * pi / 32) * u + std::sin(i * pi / 32) * v);
  };
  for (int i = 0; i < 64; ++i) list.line(at(i), at(i + 1), color);
}

}  // namespace plab::emitters
