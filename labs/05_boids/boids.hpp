/// \file
/// Lab 05: particles that look at each other and choose where to go (Reynolds 1987). These are the
/// functions that you write. Later labs find their neighbours with stage 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/not_written.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::boids {

/// \name Stage 1: a grid
/// Space is cut into cubes, called cells. There is no end of them, so they share a table of
/// buckets (Teschner and others 2003), and memory grows only with the number of points.
/// Coordinates are finite, of either sign, and less than 10¹⁵ cells from the origin.
/// @{

/// The three whole numbers that name a cell: `.x`, `.y` and `.z`. Compare cells with ==.
using Cell = glm::vec<3, std::int64_t>;

/// Given: the bucket of a cell, from 0 to `buckets` − 1. Two cells may share one, even neighbours.
inline std::size_t bucket_of(Cell cell, std::size_t buckets) {
  std::uint64_t hash = static_cast<std::uint64_t>(cell.x) * 0x9e3779b97f4a7c15U +
                       static_cast<std::uint64_t>(cell.y) * 0xbf58476d1ce4e5b9U +
                       static_cast<std::uint64_t>(cell.z) * 0x94d049bb133111ebU;
  hash = (hash ^ (hash >> 32U)) * 0xd6e8feb86659fd93U;
  return (hash >> 32U) * buckets >> 32U;
}

/// One point, as the grid keeps it.
struct Entry {
  Cell cell;
  Vec3 position;          ///< m
  std::size_t index = 0;  ///< In the list that the grid was built from.
};

/// Bucket b holds the entries from `starts[b]` up to but not including `starts[b + 1]`, in any
/// order. So there are `starts.size() − 1` buckets, and the last start is the number of entries.
struct Grid {
  double cell_size = 1;  ///< m
  std::vector<std::size_t> starts{0, 0};
  std::vector<Entry> entries{};
};

/// The cell that holds a point. `cell_size` is s > 0, in m.
/// \f[ (\lfloor x/s \rfloor,\ \lfloor y/s \rfloor,\ \lfloor z/s \rfloor) \f]
Cell cell_of(Vec3 point, double cell_size);

/// A grid with one entry for each of n points, in the bucket of its cell. It has from n to 4n + 1
/// buckets, and at least one. There may be no points, and points may coincide.
Grid build_grid(std::span<const Vec3> points, double cell_size);

/// Empties `found`, and fills it with the index of each point within `radius` ≥ 0 of `centre`:
/// once each, in any order. A point exactly that far away counts, as does one at the centre. Pass
/// the same `found` again and again, and no call but the first few allocates memory.
///
/// Returns the number of candidates, which are the points whose distance it measured. It looks only
/// in the buckets of cells that are at most ⌈radius / cell_size⌉ from the centre's along each axis.
/// Any radius works, and one near the cell size is quickest.
std::size_t find_near(const Grid& grid, Vec3 centre, double radius,
                      std::vector<std::size_t>& found);

/// @}

}  // namespace plab::boids
#pragma GCC visibility pop
