#pragma once

#include "scene/draw_list.hpp"

namespace plab::emitters {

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

}  // namespace plab::emitters
