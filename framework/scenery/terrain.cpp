#include "scenery/terrain.hpp"

#include "scenery/parametric_surface.hpp"

namespace plab {

Surface terrain(double radius, const std::function<double(Vec3)>& height,
                const std::function<Color(Vec3)>& color) {
  // Each row is a ring. The rings grow exponentially, so the cells stay about square.
  const auto position = [&](Vec2 uv) {
    const double distance = radius * std::expm1(5 * uv.y) / std::expm1(5.0);
    const Vec3 level = distance * Vec3{std::sin(2 * pi * uv.x), 0, std::cos(2 * pi * uv.x)};
    return level + Vec3{0, height(level), 0};
  };
  return painted_surface(parametric_mesh({.columns = 96, .rows = 65, .closed = true}, position),
                         color);
}

}  // namespace plab
