#pragma once

#include "viewer/decoration.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Rings the selected particle, and lists its state and forces in a top corner of `room`.
void draw_inspector(const Painter& painter, const Frame& frame, const Selection& selection,
                    const Camera& camera, const Box& room);

}  // namespace plab
