// Clouds of points, and checks of a grid against them.
#pragma once

#include "boids.hpp"
#include "check/check.hpp"

namespace plab::boids {

using namespace check;
using Indices = std::vector<std::size_t>;

/// "{0, 2, 5}", or the start of a longer list.
inline std::string listed(const Indices& indices) {
  std::string text;
  for (std::size_t i = 0; i < indices.size() && i < 12; ++i) {
    text += fmt::format("{}{}", i == 0 ? "" : ", ", indices[i]);
  }
  return "{" + text + (indices.size() > 12 ? ", ...}" : "}");
}

inline std::vector<Vec3> cloud(std::size_t count, double half_width) {
  std::vector<Vec3> points(count);
  for (Vec3& point : points) point = generator().uniform(Vec3{-half_width}, Vec3{half_width});
  return points;
}

inline void expect_sound(const Grid& grid, const std::vector<Vec3>& points, double cell_size) {
  const auto n = static_cast<double>(points.size());
  EXPECT_THAT(grid.cell_size,
              IsLength(cell_size).because("Keep the cell size in the grid: a search needs it."));
  EXPECT_THAT(grid.entries.size() * 1.0,
              IsQuantity("number of entries", "", n).because("Each point has one entry."));
  EXPECT_THAT(grid.starts.size() - 1.0,
              IsBetween("number of buckets", "", std::max(n, 1.0), 4 * n + 1,
                        "The table must grow with the number of points, and never be empty."));
  EXPECT_THAT(grid.starts.front() == 0 && grid.starts.back() == points.size() &&
                  std::is_sorted(grid.starts.begin(), grid.starts.end()),
              IsTrue("starts that rise from 0 to the number of points", listed(grid.starts),
                     "A start is a running total: the number of entries in all earlier buckets."));
  std::vector<bool> met(points.size());
  for (std::size_t b = 0; b + 1 < grid.starts.size(); ++b) {
    for (std::size_t k = grid.starts[b]; k < grid.starts[b + 1]; ++k) {
      const auto& [cell, position, index] = grid.entries[k];
      EXPECT_THAT(index < points.size() && !met[index] && position == points[index],
                  IsTrue("each point once, with its own index",
                         fmt::format("index {} at {} in entry {}", index, show(position), k),
                         "Has one entry been written over another, or its index been left out?"));
      met[index] = true;
      EXPECT_THAT(Vec3{cell}, IsQuantity("cell", "", Vec3{cell_of(position, cell_size)})
                                  .because("An entry keeps the cell of its point."));
      if (bucket_of(cell, grid.starts.size() - 1) == b) continue;
      EXPECT_THAT(false, IsTrue("each entry in the bucket of its cell",
                                fmt::format("point {} in bucket {}", index, b),
                                "`starts` has one more item than there are buckets."));
    }
  }
}

/// Compares one search with a look at every point. `if_missed` is said of a point left out.
inline void expect_search(const Grid& grid, const std::vector<Vec3>& points, Vec3 centre,
                          double radius, const std::string& if_missed) {
  given("{} points, cells of {} m, a search within {} m of {}", points.size() * 1.0, grid.cell_size,
        radius, centre);
  Indices found;
  find_near(grid, centre, radius, found);
  std::sort(found.begin(), found.end());
  Indices due;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (glm::distance(points[i], centre) <= radius) due.push_back(i);
  }
  if (found == due) {
    SUCCEED();
    return;
  }
  std::string cause = if_missed;
  if (std::adjacent_find(found.begin(), found.end()) != found.end()) {
    cause = "A point is listed twice. Two cells can share a bucket: compare the entry's own cell.";
  } else if (!std::includes(due.begin(), due.end(), found.begin(), found.end())) {
    cause =
        "A point is too far away. Measure each candidate, compare a squared distance only with a "
        "squared radius, and list the entry's index, not its place in the grid.";
  }
  EXPECT_THAT(false, IsTrue("the points " + listed(due), listed(found), cause));
}

}  // namespace plab::boids
