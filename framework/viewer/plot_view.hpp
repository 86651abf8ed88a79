#pragma once

#include "scene/plot.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Draws the first three plots as cards, from the top of `column` down. A legend that is the same
/// as the one above it is left out.
void draw_plots(const Painter& painter, const std::vector<Plot>& plots, const Box& column);

}  // namespace plab
