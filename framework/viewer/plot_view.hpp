#pragma once

#include "scene/plot.hpp"
#include "viewer/painter.hpp"
#include "viewer/ticks.hpp"

namespace plab {

/// Draws the first three plots as cards, from the top of `column` down. A legend that is the same
/// as the one above it is left out.
void draw_plots(const Painter& painter, const std::vector<Plot>& plots, const Box& column);

float tick_width(Font font, const Tick& tick);
/// Draws a tick's label in the small font, from its top left corner.
void draw_tick(const Painter& painter, const Tick& tick, glm::vec2 corner);

}  // namespace plab
