/// \file
/// The bounds beyond which a number means that a simulation has blown up. NaN is beyond both.
#pragma once

namespace plab {

/// For a coordinate or a size in m, and for a velocity in m/s.
inline constexpr double max_coordinate = 1e6;
/// For any other number, such as a force. It must still fit in the floats that OpenGL takes.
inline constexpr double max_magnitude = 1e30;

}  // namespace plab
