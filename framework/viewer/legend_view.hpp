#pragma once

#include "scene/color_scale.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Draws the keys of colour scales upwards from the bottom right of `region`, as many as fit.
void draw_color_keys(const Painter& painter, const std::vector<ColorScale>& scales, Box region);

}  // namespace plab
