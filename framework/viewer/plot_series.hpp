#pragma once

#include "viewer/painter.hpp"
#include "viewer/plot_scale.hpp"

namespace plab {

/// Draws the part of a series that lies in the plot's area.
void draw_series(const Painter& painter, const Series& series, const PlotScale& scale);

/// Draws a short piece of a series across `box`, for a legend.
void draw_sample(const Painter& painter, const Series& series, const Box& box);

}  // namespace plab
