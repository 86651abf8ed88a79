// Sorts the entries into as few buckets as it may. A search lists the buckets of a whole block of
// cells, drops the repeats, and measures all that they hold.
#include "boids.hpp"

namespace plab::boids {

Cell cell_of(Vec3 point, double cell_size) {
  Cell cell{point / cell_size};
  for (int i = 0; i < 3; ++i) {
    if (point[i] / cell_size < static_cast<double>(cell[i])) --cell[i];
  }
  return cell;
}

Grid build_grid(std::span<const Vec3> points, double cell_size) {
  const std::size_t buckets = std::max<std::size_t>(points.size(), 1);
  Grid grid{cell_size, {}, {}};
  for (const Vec3& p : points) {
    grid.entries.push_back({cell_of(p, cell_size), p, grid.entries.size()});
  }
  const auto key = [&](const Entry& entry) { return bucket_of(entry.cell, buckets); };
  std::sort(grid.entries.begin(), grid.entries.end(),
            [&](const Entry& a, const Entry& b) { return key(a) < key(b); });
  std::size_t at = 0;
  for (std::size_t b = 0; b <= buckets; ++b) {
    while (at < points.size() && key(grid.entries[at]) < b) ++at;
    grid.starts.push_back(at);
  }
  return grid;
}

std::size_t find_near(const Grid& grid, Vec3 centre, double radius,
                      std::vector<std::size_t>& found) {
  const int reach = static_cast<int>(std::ceil(radius / grid.cell_size));
  const Cell middle = cell_of(centre, grid.cell_size);
  std::vector<std::size_t> buckets;
  for (int i = -reach; i <= reach; ++i) {
    for (int j = -reach; j <= reach; ++j) {
      for (int k = -reach; k <= reach; ++k) {
        buckets.push_back(bucket_of(middle + Cell{i, j, k}, grid.starts.size() - 1));
      }
    }
  }
  std::sort(buckets.begin(), buckets.end());
  buckets.erase(std::unique(buckets.begin(), buckets.end()), buckets.end());
  found.resize(0);
  std::size_t measured = 0;
  for (const std::size_t b : buckets) {
    for (std::size_t k = grid.starts[b]; k != grid.starts[b + 1]; ++k, ++measured) {
      const Entry& entry = grid.entries[k];
      if (glm::distance(entry.position, centre) <= radius) found.push_back(entry.index);
    }
  }
  return measured;
}

}  // namespace plab::boids
