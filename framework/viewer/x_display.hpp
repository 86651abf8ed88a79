#pragma once

#include <memory>

namespace plab {

/// Checks that the X server can be reached and has OpenGL, since SFML would abort. Keep the result
/// while the window is open: a server resets when its last client leaves. Throws NoGraphics.
std::shared_ptr<void> hold_x_display();

/// By default X repeats a held key as a release and a press. SFML hides that release only if the
/// press has already arrived, so on a busy machine a repeat can look like a new keystroke. This
/// asks X to send only the presses. The window's OpenGL context must be current.
void make_key_repeat_detectable();

/// Pixels to a point on that display, from its Xft.dpi or else from GDK_SCALE. 1 if neither is set.
double x_density(const std::shared_ptr<void>& display);

}  // namespace plab
