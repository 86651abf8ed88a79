#pragma once

#include <string>

#include "scene/color.hpp"

namespace plab {

/// Maps whose lightness alone carries the value, so that colour-blind viewers read them too.
enum class ColorMap : int {
  sequential,  ///< Indigo through teal to yellow.
  heat,        ///< Dark violet through red and orange to cream.
  diverging,   ///< Blue through white to orange, for values either side of a middle.
};

/// The colour at `share` of the way along a map. It is clamped to [0, 1], and NaN counts as 0.
Color map_color(ColorMap map, double share);

/// Colours for a quantity. Put it in DrawList::legends, and the viewer draws its key.
struct ColorScale {
  std::string title;  ///< With its unit: "speed (m/s)".
  double low = 0, high = 1;
  ColorMap map = ColorMap::sequential;

  Color operator()(double value) const { return map_color(map, (value - low) / (high - low)); }
};

}  // namespace plab
