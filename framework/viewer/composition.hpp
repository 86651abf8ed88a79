/// \file
/// Lays out and paints all that goes over the 3D picture, except the controls.
#pragma once

#include "viewer/decoration.hpp"
#include "viewer/overlay.hpp"

namespace plab {

/// How a frame is shown, and the messages that go with it.
struct OverlayState {
  bool panels = true;        ///< False hides the panel and the plots.
  std::string speed_text{};  ///< Such as "paused".
  std::string problem{};     ///< Why the scene stopped.
  std::string info{};        ///< Such as a build that is under way.
  bool presenting = false;
  float density = 1;  ///< Pixels to a point.
  float footer = 0;   ///< Kept clear for the timeline, in pixels of a picture 720 high.
  std::optional<Selection> selection{};
  bool ghost = true;
};

/// The part of the picture that shows one variant.
struct Viewport {
  Box region;     ///< Where its subject is.
  Box framing;    ///< What its camera is fitted to.
  Camera camera;  ///< In pixels of the whole picture.
};

/// Where things are in a composed picture.
struct Composition {
  Painter painter;
  std::vector<Viewport> viewports;
  Box free;      ///< What the panel and the plots leave. The footer is at its bottom.
  Box controls;  ///< Under the panel.

  /// Where two viewports meet.
  float divide() const {
    return std::round((viewports[0].region.high.x + viewports.back().region.low.x) / 2);
  }
};

/// `own_plots` are the viewer's, and come before the scene's.
Composition compose(const Painter& painter, Size size, const RunSettings& run,
                    const std::vector<DecoratedFrame>& variants, const Orbit& orbit,
                    const OverlayState& status, std::vector<Plot> own_plots);

}  // namespace plab
