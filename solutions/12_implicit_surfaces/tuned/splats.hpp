/// \file
/// Adding blobs to a lattice, a row of eight nodes at a time.
#pragma once

#include <cstdint>
#include <span>

#include "core/math.hpp"

namespace plab::tuned {

/// A blob, in spacings from the lattice's origin.
struct Splat {
  glm::vec3 centre;
  float reach, weight;
};

struct Slab {
  float* values;     ///< Of the whole lattice.
  std::size_t row;   ///< From a node to the next along y. It is eight or more past the last node.
  glm::ivec3 count;  ///< Of the lattice's nodes.
  int bottom, top;   ///< The layers along z that may be written to: from one, up to the other.
};

void add_splats(const Slab& slab, std::span<const Splat> splats);

}  // namespace plab::tuned
