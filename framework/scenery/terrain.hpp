#pragma once

#include <functional>

#include "scene/surfaces.hpp"

namespace plab {

/// A disc of land around the origin, where its triangles are smallest. `radius` is in m. `height`
/// is given a point at y = 0, and `color` is given a point on the land.
Surface terrain(double radius, const std::function<double(Vec3)>& height,
                const std::function<Color(Vec3)>& color);

}  // namespace plab
