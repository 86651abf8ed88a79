// Visits each cell or particle once, and links backwards from it.
#include "cloth.hpp"

namespace plab::cloth {

namespace {

Link link_back(const Grid& grid, const Weave& weave, Pair from, Pair to, double stiffness) {
  const Vec2 cell{grid.width / (grid.columns - 1), grid.length / (grid.rows - 1)};
  const double length = glm::distance(Vec2{from[0], from[1]} * cell, Vec2{to[0], to[1]} * cell);
  return {grid.index(from[0], from[1]),
          grid.index(to[0], to[1]),
          {stiffness, length, weave.damping_time * stiffness}};
}

std::vector<Link> along_threads(const Grid& grid, const Weave& weave, std::size_t skip, double weft,
                                double warp) {
  std::vector<Link> links;
  for (std::size_t i = 0; i < grid.columns; ++i) {
    for (std::size_t j = 0; j < grid.rows; ++j) {
      if (j >= skip) links.push_back(link_back(grid, weave, {i, j}, {i, j - skip}, warp));
      if (i >= skip) links.push_back(link_back(grid, weave, {i, j}, {i - skip, j}, weft));
    }
  }
  return links;
}

}  // namespace

std::vector<Link> structural_links(const Grid& grid, const Weave& weave) {
  return along_threads(grid, weave, 1, weave.weft, weave.warp);
}

std::vector<Link> shear_links(const Grid& grid, const Weave& weave) {
  std::vector<Link> links;
  for (std::size_t i = 1; i < grid.columns; ++i) {
    for (std::size_t j = 1; j < grid.rows; ++j) {
      links.push_back(link_back(grid, weave, {i, j}, {i - 1, j - 1}, weave.shear));
      links.push_back(link_back(grid, weave, {i - 1, j}, {i, j - 1}, weave.shear));
    }
  }
  return links;
}

std::vector<Link> flexion_links(const Grid& grid, const Weave& weave) {
  return along_threads(grid, weave, 2, weave.weft_flexion, weave.warp_flexion);
}

std::vector<Inertia> sheet_inertias(const Grid& grid, double density,
                                    std::span<const std::size_t> pins) {
  std::vector<Inertia> inertias;
  for (std::size_t n = 0; n < grid.columns * grid.rows; ++n) {
    inertias.push_back({density * (grid.width / grid.columns) * (grid.length / grid.rows),
                        std::find(pins.begin(), pins.end(), n) != pins.end()});
  }
  return inertias;
}

}  // namespace plab::cloth
