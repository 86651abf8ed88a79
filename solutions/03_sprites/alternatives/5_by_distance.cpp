// Sorts pairs, and uses the distance along `forward`, which has the same order as z/w.
#include "sprites.hpp"

namespace plab::sprites {

std::vector<std::size_t> back_to_front(std::span<const double> depths) {
  std::vector<std::pair<double, std::size_t>> pairs;
  pairs.reserve(depths.size());
  for (const double depth : depths) pairs.emplace_back(-depth, pairs.size());
  std::sort(pairs.begin(), pairs.end());
  std::vector<std::size_t> order;
  order.reserve(pairs.size());
  for (const auto& pair : pairs) order.push_back(pair.second);
  return order;
}

std::vector<std::size_t> draw_order(std::span<const Vec3> centres, const Camera& camera) {
  std::vector<double> ahead;
  ahead.reserve(centres.size());
  for (const Vec3& centre : centres) ahead.push_back(glm::dot(centre - camera.eye, camera.forward));
  std::vector<std::size_t> order = back_to_front(ahead);
  while (!order.empty() && ahead[order.back()] <= 0) order.pop_back();
  return order;
}

}  // namespace plab::sprites
