// Splits a weight of 1 along each axis in turn, and finds the kicks by trying a unit impulse.
#include "bodies.hpp"

namespace plab::bodies {

Anchor anchor_at(const Lattice& lattice, Vec3 point) {
  Anchor anchor;
  Vec3 u{INFINITY};
  for (const Cell& cell : lattice.cells) {
    const Vec3 here = (point - lattice.nodes[cell.corners[0]]) / lattice.grid.spacing;
    if (glm::length(here - 0.5) > glm::length(u - 0.5)) continue;
    u = here;
    anchor.nodes = cell.corners;
  }
  anchor.weights[0] = 1;
  for (int axis = 0; axis < 3; ++axis) {
    for (int c = 0; c < 1 << axis; ++c) {
      anchor.weights[c + (1 << axis)] = u[axis] * anchor.weights[c];
      anchor.weights[c] *= 1 - u[axis];
    }
  }
  return anchor;
}

Particle carried(const Anchor& anchor, const State& state) {
  Particle sum;
  for (int c = 7; c >= 0; --c) {
    const auto& [x, v] = state[anchor.nodes[c]];
    sum = {sum.position + x * anchor.weights[c], sum.velocity + v * anchor.weights[c]};
  }
  return sum;
}

std::array<Vec3, 8> corner_kicks(const Anchor& anchor, std::span<const double> masses,
                                 Vec3 change) {
  std::array<Vec3, 8> kicks;
  Vec3 effect{0};
  for (int c = 0; c < 8; ++c) {
    kicks[c] = Vec3{anchor.weights[c] / masses[anchor.nodes[c]]};
    effect += anchor.weights[c] * kicks[c];
  }
  for (Vec3& kick : kicks) kick *= change / effect;
  return kicks;
}

}  // namespace plab::bodies
