#pragma once

#include "render/canvas.hpp"
#include "viewer/overlay.hpp"

namespace plab {

/// What only a window has to show.
struct Status {
  bool panels = true;     ///< False hides the panel and the plots.
  std::string pace{};     ///< Such as "paused".
  std::string problem{};  ///< Why the scene stopped.
};

/// Where things are in a composed picture.
struct Composition {
  Camera camera;
  Box room;
  Box controls;  ///< Free, under the panel.
};

/// Paints all that goes over a frame's 3D picture, but for the controls.
Composition compose(const Painter& painter, Size size, const Job& job, const Frame& frame,
                    const Orbit& orbit, const Status& status = {});

/// A frame as the window shows it, without the controls. It makes a Gui of its own.
Image draw_picture(const Job& job, const Frame& frame, const Canvas& canvas);

}  // namespace plab
