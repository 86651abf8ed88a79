// Takes each corner as a tetrahedron whose edges point away from it, and fixes the sign.
#include "bodies.hpp"

#include <bit>

namespace plab::bodies {

namespace {

Mat3 outward_edges(const Cell& cell, int corner, const State& state) {
  Mat3 edges;
  for (int i = 0; i < 3; ++i) {
    edges[i] =
        state[cell.corners[corner ^ (1 << i)]].position - state[cell.corners[corner]].position;
  }
  return edges;
}

double handedness(unsigned corner) {
  return std::popcount(corner) % 2 == 0 ? 1 : -1;
}

/// The slopes of the plane that best fits the corners.
Mat3 fitted_edges(const Cell& cell, const State& state) {
  Mat3 edges{0};
  for (int c = 0; c < 8; ++c) {
    edges +=
        glm::outerProduct(state[cell.corners[c]].position, Vec3{corner_offset(c)} / 2.0 - 0.25);
  }
  return edges;
}

}  // namespace

double volume_ratio(const Cell& cell, int corner, double spacing, const State& state) {
  return handedness(corner) * glm::determinant(outward_edges(cell, corner, state) / spacing);
}

double centre_ratio(const Cell& cell, double spacing, const State& state) {
  return glm::determinant(fitted_edges(cell, state) / spacing);
}

double volume_energy(const Lattice& lattice, double bulk, const State& state) {
  double energy = 0;
  for (int c = 0; c < 8; ++c) {
    for (const Cell& cell : lattice.cells) {
      const double change = volume_ratio(cell, c, lattice.grid.spacing, state) - 1;
      const double middle = centre_ratio(cell, lattice.grid.spacing, state) - 1;
      energy += bulk * std::pow(lattice.grid.spacing, 3) / 32 * (change * change + middle * middle);
    }
  }
  return energy;
}

std::vector<Vec3> volume_forces(const Lattice& lattice, double bulk, const State& state) {
  std::vector<Vec3> forces(state.size());
  for (int c = 0; c < 8; ++c) {
    for (const Cell& cell : lattice.cells) {
      const Mat3 e = outward_edges(cell, c, state);
      const double size =
          handedness(c) * bulk / 16 * (volume_ratio(cell, c, lattice.grid.spacing, state) - 1);
      for (int i = 0; i < 3; ++i) {
        const Vec3 force = size * glm::cross(e[(i + 1) % 3], e[(i + 2) % 3]);
        forces[cell.corners[c]] += force;
        forces[cell.corners[c ^ (1 << i)]] -= force;
      }
    }
  }
  for (const Cell& cell : lattice.cells) {
    const Mat3 e = fitted_edges(cell, state);
    const Mat3 areas{glm::cross(e[1], e[2]), glm::cross(e[2], e[0]), glm::cross(e[0], e[1])};
    const double size = bulk / 2 * (1 - centre_ratio(cell, lattice.grid.spacing, state));
    for (int c = 0; c < 8; ++c) {
      forces[cell.corners[c]] += size * (areas * (Vec3{corner_offset(c)} / 2.0 - 0.25));
    }
  }
  return forces;
}

}  // namespace plab::bodies
