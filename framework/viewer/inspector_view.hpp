#pragma once

#include "viewer/decoration.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Circles the selected particle, if that is in `region`, and lists its state and forces: across
/// the top of `column` if there is one, or else in a corner of the region. Returns where the list
/// ends.
float draw_inspector(const Painter& painter, const Frame& frame, const Selection& selection,
                     const Camera& camera, const Box& region, const std::optional<Box>& column);

}  // namespace plab
