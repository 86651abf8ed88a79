#pragma once

#include "scene/color_scale.hpp"
#include "scene/plot.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Draws the first three plots as cards, from the top of `column` down. A legend that is the same
/// as the one above it is left out.
void draw_plots(const Painter& painter, const std::vector<Plot>& plots, const Box& column);

/// Draws the keys of colour scales upwards from the bottom right of `region`, as many as fit.
void draw_color_keys(const Painter& painter, const std::vector<ColorScale>& scales, Box region);

}  // namespace plab
