// Calls advected() for both ways, and lists the corners.
#include "navier_stokes.hpp"

namespace plab::navier_stokes {

Range range_near(const Field& field, Vec3 point) {
  const Stencil s = stencil_at(field, point);
  const auto at = [&](int x, int y, int z) { return field.nearest(s.low + Index{x, y, z}); };
  const auto ends = std::minmax({at(0, 0, 0), at(1, 0, 0), at(0, 1, 0), at(1, 1, 0), at(0, 0, 1),
                                 at(1, 0, 1), at(0, 1, 1), at(1, 1, 1)});
  return {ends.first, ends.second};
}

Field maccormack(const Field& field, const Flow& flow, double dt) {
  Field f = advected(field, flow, dt);
  const Field b = advected(f, flow, -dt);
  for (const Index& i : f.indices()) {
    const Range range = range_near(field, departure(flow, f.position(i), dt));
    f[i] = std::min(range.high, std::max(range.low, f[i] + 0.5 * field[i] - 0.5 * b[i]));
  }
  return f;
}

}  // namespace plab::navier_stokes
