// Keeps a flag for every cell and a mass for every corner of the grid, and numbers nodes last.
#include "bodies.hpp"

namespace plab::bodies {

namespace {

int flat(Index at, Index size) {
  return at.x + size.x * (at.y + size.y * at.z);
}

Index unflat(int n, Index size) {
  return {n % size.x, n / size.x % size.y, n / size.x / size.y};
}

}  // namespace

Index cell_of(const Grid& grid, Vec3 point) {
  Index cell{0};
  for (int i = 0; i < 3; ++i) {
    while (cell[i] + 1 < grid.size[i] && point[i] > grid.origin[i] + (cell[i] + 1) * grid.spacing)
      ++cell[i];
  }
  return cell;
}

std::vector<Index> solid_cells(const Grid& grid, const Inside& inside,
                               std::span<const Vec3> surface) {
  std::vector<bool> solid(grid.size.x * grid.size.y * grid.size.z);
  for (const Vec3& point : surface) solid[flat(cell_of(grid, point), grid.size)] = true;
  std::vector<Index> cells;
  for (int n = static_cast<int>(solid.size()) - 1; n >= 0; --n) {
    const Index at = unflat(n, grid.size);
    if (inside(grid.origin + grid.spacing * (Vec3{at} + 0.5)) || solid[n]) cells.push_back(at);
  }
  return cells;
}

Lattice make_lattice(const Grid& grid, std::span<const Index> cells, double density) {
  const Index size = grid.size + 1;
  std::vector<int> uses(size.x * size.y * size.z);
  for (const Index& cell : cells) {
    for (int c = 0; c < 8; ++c) ++uses[flat(cell + corner_offset(c), size)];
  }
  Lattice lattice{grid, {}, {}, {}};
  std::vector<std::size_t> numbers(uses.size());
  for (std::size_t n = 0; n < uses.size(); ++n) {
    if (uses[n] == 0) continue;
    numbers[n] = lattice.nodes.size();
    lattice.nodes.push_back(grid.origin + grid.spacing * Vec3{unflat(n, size)});
    lattice.masses.push_back(uses[n] * density * std::pow(grid.spacing / 2, 3));
  }
  for (std::size_t n = cells.size(); n-- > 0;) {
    lattice.cells.push_back({cells[n], {}});
    for (int c = 0; c < 8; ++c)
      lattice.cells.back().corners[c] = numbers[flat(cells[n] + corner_offset(c), size)];
  }
  return lattice;
}

}  // namespace plab::bodies
