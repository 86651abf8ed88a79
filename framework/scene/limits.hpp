/// \file
/// The bounds of a scene's numbers. A result beyond them, or NaN, means that it has blown up.
#pragma once

#include <cstdint>

namespace plab {

/// For a coordinate or a size in m, and for a velocity in m/s.
inline constexpr double max_coordinate = 1e6;
/// For any other number, such as a force. It must still fit in the floats that OpenGL takes.
inline constexpr double max_magnitude = 1e30;

/// Every whole number up to this is exact as a double.
inline constexpr std::int64_t max_seed = std::int64_t{1} << 53;

}  // namespace plab
