/// \file
/// One layout for every array of a grid, so that a neighbour is a fixed step away in all of them.
#pragma once

#include <cstddef>

#include "common/large_vector.hpp"
#include "core/math.hpp"

namespace plab::tuned {

using Voxels = LargeVector<float>;

/// There is room for a face beyond the last cell, and for a vector that starts at any sample. A
/// layer of zeros lies before the first cell and after the last, so loops need no edge cases.
struct Layout {
  explicit Layout(glm::ivec3 counts)
      : cells{counts}, row{(counts.x + 8) / 8 * 8}, layer{row * (counts.y + 1)} {}

  glm::ivec3 cells;
  std::ptrdiff_t row, layer;

  std::ptrdiff_t stride(int axis) const { return axis == 0 ? 1 : axis == 1 ? row : layer; }
  std::ptrdiff_t index(glm::ivec3 i) const { return i.x + row * i.y + layer * (i.z + 1); }
  Voxels zeros() const { return Voxels(layer * (cells.z + 3) + row + 8); }
};

/// Rows of A, the matrix of the pressure system, for a stretch of a layout's places.
struct Stencils {
  const float* diagonal;
  const float* coupling[3];  ///< −A between a cell and the one before it along each axis.
  std::ptrdiff_t row, layer;
  std::ptrdiff_t begin, end;
};

/// out = x + weight·(b − Ax)/diagonal: a sweep of Jacobi's method. A null x is zero. Returns b·out.
double relax(const Stencils& a, const float* b, const float* x, float weight, float* out);
/// out = b − Ax, or Ax if b is null. Returns x·out.
double apply(const Stencils& a, const float* b, const float* x, float* out);
/// y = scale·y + weight·x from `begin` to `end`. Returns y·with, for the new y.
double combine(float* y, float scale, const float* x, float weight, const float* with,
               std::ptrdiff_t begin, std::ptrdiff_t end);

/// A field, whose sample (0, 0, 0) is `first` cells from the grid's corner.
struct Samples {
  const float* values;
  glm::ivec3 size;
  glm::vec3 first;
};

/// One layer along z of lab 11's advected(). `dt` is in seconds per spacing.
void advect(const Layout& layout, const Samples* flow, const Samples& field, float dt, int z,
            float* out);

/// Moves points, which are in cells, with the flow by the midpoint rule. `count` is a multiple
/// of 8.
void carry(const Layout& layout, const Samples* flow, float dt, float* x, float* y, float* z,
           std::size_t count);

}  // namespace plab::tuned
