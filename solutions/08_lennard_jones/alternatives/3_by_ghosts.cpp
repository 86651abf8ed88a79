// The images go into the grid as ghost atoms, and each atom searches once.
#include <set>

#include "lennard_jones.hpp"

namespace plab::lennard_jones {

std::vector<Pair> near_pairs(std::span<const Vec3> positions, const Box& box, double radius) {
  std::vector<Vec3> points;
  std::vector<std::size_t> owners;
  for (int tile = 0; tile < 27; ++tile) {
    const Vec3 way{tile % 3 - 1, tile / 3 % 3 - 1, tile / 9 - 1};
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const Vec3 ghost = wrapped(box, positions[i]) + way * box.size;
      bool is_needed = true;
      for (int axis = 0; axis < 3; ++axis) {
        const double size = box.size[axis];
        if (way[axis] == 0) continue;
        is_needed = is_needed && size > 0 && std::abs(ghost[axis] - size / 2) <= size / 2 + radius;
      }
      if (!is_needed) continue;
      points.push_back(ghost);
      owners.push_back(i);
    }
  }

  const boids::Grid grid = boids::build_grid(points, radius);
  std::vector<Pair> pairs;
  std::vector<std::size_t> found;
  for (std::size_t b = positions.size(); b-- > 0;) {
    boids::find_near(grid, wrapped(box, positions[b]), radius, found);
    std::set<std::size_t> seen;
    for (const std::size_t k : found) {
      if (owners[k] < b && seen.insert(owners[k]).second) pairs.push_back({owners[k], b});
    }
  }
  return pairs;
}

bool is_stale(std::span<const Vec3> listed_at, std::span<const Vec3> positions, double skin) {
  return !std::equal(listed_at.begin(), listed_at.end(), positions.begin(), positions.end(),
                     [&](Vec3 a, Vec3 b) { return 4 * glm::dot(a - b, a - b) <= skin * skin; });
}

}  // namespace plab::lennard_jones
