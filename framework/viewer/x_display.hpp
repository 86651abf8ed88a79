#pragma once

#include <memory>

namespace plab {

/// Checks that the X server can be reached and has OpenGL, since SFML would abort. Keep the result
/// while the window is open: a server resets when its last client leaves. Throws NoGraphics.
std::shared_ptr<void> hold_x_display();

/// Pixels to a point on that display, from its Xft.dpi or else from GDK_SCALE. 1 if neither is set.
double x_density(const std::shared_ptr<void>& display);

}  // namespace plab
