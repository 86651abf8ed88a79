/// \file
/// Outlines and lighting for scenes that explain something, as a figure in a book does.
#pragma once

#include "scene/draw_list.hpp"

namespace plab {

/// Draws a circle in the plane of the unit vectors `u` and `v`. `width` is in pixels.
void draw_circle(DrawList& list, Vec3 centre, Vec3 u, Vec3 v, double radius, Color color,
                 double width = 2);

/// Draws the twelve edges of a box. `width` is in pixels.
void draw_box_edges(DrawList& list, const Bounds& box, Color color, double width = 2);

/// Sets a dark sky, and light from the front with no shadows, for a scene in the xy plane.
void light_from_front(DrawList& list);

}  // namespace plab
