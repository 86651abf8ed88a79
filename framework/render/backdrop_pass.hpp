#pragma once

#include "render/camera.hpp"
#include "render/frame_state.hpp"

namespace plab {

/// Fills the whole picture with sky, and with a floor or stars. The floor also writes its depth.
/// `resolution` is in samples.
void draw_backdrop(FrameState& state, Backdrop backdrop, const Camera& camera, Size resolution);

}  // namespace plab
