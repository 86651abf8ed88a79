#include "runtime/tracking.hpp"

namespace plab {

std::vector<Tracked> drawn_particles(const DrawList& list) {
  std::vector<Tracked> particles;
  const auto add = [&](Point centre, float radius, Color color) {
    particles.push_back({static_cast<std::uint32_t>(particles.size()), centre, radius, color});
  };
  for (const Sphere& sphere : list.spheres) add(sphere.centre, sphere.radius, sphere.color);
  for (const Ellipsoid& e : list.ellipsoids) {
    add(e.centre, std::max({e.radii.x, e.radii.y, e.radii.z}), e.color);
  }
  for (const SpriteBatch& batch : list.sprite_batches) {
    for (const Sprite& s : batch.sprites) add(s.centre, std::max(s.size.x, s.size.y) / 2, s.color);
  }
  return particles;
}

}  // namespace plab
