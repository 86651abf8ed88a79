// Stage 11.1, the staggered grid. navier_stokes.hpp says what each function must do.
#include "navier_stokes.hpp"

namespace plab::navier_stokes {

Stencil stencil_at(const Field& field, Vec3 point) {
  // BEGIN SOLUTION
  const Index last = field.size - 1;
  const Vec3 g = glm::clamp((point - field.first) / field.spacing, Vec3{0}, Vec3{last});
  const Index low{g};  // g is not negative, so this rounds down.
  return {low, glm::min(low + 1, last), g - Vec3{low}};
  // END SOLUTION
}

double sample(const Field& field, Vec3 point) {
  // BEGIN SOLUTION
  const Stencil s = stencil_at(field, point);
  const auto along_x = [&](int y, int z) {
    return glm::mix(field[{s.low.x, y, z}], field[{s.high.x, y, z}], s.share.x);
  };
  const auto along_y = [&](int z) {
    return glm::mix(along_x(s.low.y, z), along_x(s.high.y, z), s.share.y);
  };
  const double back = along_y(s.low.z);
  return s.share.z == 0 ? back : glm::mix(back, along_y(s.high.z), s.share.z);
  // END SOLUTION
}

Vec3 velocity_at(const Flow& flow, Vec3 point) {
  // BEGIN SOLUTION
  return {sample(flow[0], point), sample(flow[1], point),
          flow.grid.axes() == 3 ? sample(flow[2], point) : 0};
  // END SOLUTION
}

Field divergence(const Flow& flow) {
  // BEGIN SOLUTION
  return filled(flow.grid.centres(), [&](Index i) {
    double outflow = 0;
    for (int a = 0; a < flow.grid.axes(); ++a) outflow += flow[a][i + unit(a)] - flow[a][i];
    return outflow / flow.grid.spacing;
  });
  // END SOLUTION
}

}  // namespace plab::navier_stokes
