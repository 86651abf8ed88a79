// Takes the angle from its sine and cosine, compares cosines, and keeps the list sorted as it
// grows.
#include "boids.hpp"

namespace plab::boids {

double angle_between(Vec3 a, Vec3 b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b) + 0.0);
}

bool sees(const Boid& boid, const Senses& senses, Vec3 point) {
  const Vec3 d = point - boid.position;
  const bool in_view =
      senses.field_of_view >= 2 * pi ||
      glm::dot(d, boid.heading) >= glm::length(d) * std::cos(senses.field_of_view / 2);
  return in_view && glm::dot(d, d) <= senses.radius * senses.radius;
}

std::vector<std::size_t> neighbours(std::span<const Boid> flock, std::size_t i,
                                    const Senses& senses, const Grid& grid) {
  std::vector<std::size_t> found;
  find_near(grid, flock[i].position, senses.radius, found);
  const auto before = [&](std::size_t a, std::size_t b) {
    const Vec3 p = flock[a].position - flock[i].position;
    const Vec3 q = flock[b].position - flock[i].position;
    return std::pair{glm::dot(p, p), a} < std::pair{glm::dot(q, q), b};
  };
  std::vector<std::size_t> best;
  for (const std::size_t j : found) {
    if (j == i || !sees(flock[i], senses, flock[j].position)) continue;
    best.insert(std::upper_bound(best.begin(), best.end(), j, before), j);
    if (best.size() > senses.most) best.pop_back();
  }
  return best;
}

}  // namespace plab::boids
