// Coats from the top one down, and weights with no root and no division by the reach.
#include "weathering.hpp"

namespace plab::weathering {

Reflectance coated(const Surfel& surfel, std::span<const Coat> coats) {
  const auto vector_of = [](const Reflectance& r) { return Vec3{r.straight, r.parabolic, r.flow}; };
  Vec3 sum{0};
  double showing = 1;
  for (std::size_t i = coats.size(); i-- > 0;) {
    const Coat& coat = coats[i];
    const double hidden = showing * std::min(surfel.amounts[coat.substance], coat.full) / coat.full;
    sum += hidden * vector_of(coat.reflectance);
    showing -= hidden;
  }
  sum += showing * vector_of(surfel.bare);
  return {sum.x, sum.y, sum.z};
}

Surfel aged(Surfel surfel, std::span<const Rule> rules, std::span<const Coat> coats, double years) {
  Contact contact{{}, surfel.amounts};
  for (std::size_t i = 0; i < rules.size(); ++i)
    contact = transported(contact, rules.subspan(i, 1), years);
  surfel.amounts = contact.surface;
  return {surfel.point, surfel.amounts, surfel.bare, coated(surfel, coats)};
}

std::vector<Share> shares_at(const Skin& skin, Vec3 position, Vec3 normal) {
  std::vector<std::size_t> found;
  boids::find_near(skin.grid, position, skin.reach, found);
  std::sort(found.begin(), found.end());
  std::vector<Share> shares;
  double sum = 0;
  for (const std::size_t i : found) {
    const Vec3 d = skin.surfels[i].point.position - position;
    const double gap = skin.reach * skin.reach - glm::dot(d, d);
    const double weight = gap * gap * gap * gap * glm::dot(skin.surfels[i].point.normal, normal);
    if (weight <= 0) continue;
    shares.push_back({i, weight});
    sum += weight;
  }
  for (Share& share : shares) share.weight *= 1 / sum;
  return shares;
}

}  // namespace plab::weathering
