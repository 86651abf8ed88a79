// Works one axis at a time, and sums eight weighted corners.
#include "navier_stokes.hpp"

namespace plab::navier_stokes {

Stencil stencil_at(const Field& field, Vec3 point) {
  Stencil s;
  for (int a = 0; a < 3; ++a) {
    const double g = (point[a] - field.first[a]) * (1 / field.spacing);
    double whole = 0;
    s.share[a] = std::modf(std::max(0.0, std::min(g, field.size[a] - 1.0)), &whole);
    s.low[a] = static_cast<int>(whole);
    s.high[a] = std::min(s.low[a] + 1, field.size[a] - 1);
  }
  return s;
}

double sample(const Field& field, Vec3 point) {
  const Stencil s = stencil_at(field, point);
  double sum = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const Index up{corner % 2, corner / 2 % 2, corner / 4};
    const Vec3 w = glm::abs(Vec3{1 - up} - s.share);
    sum += w.x * w.y * w.z * field[s.low + up * (s.high - s.low)];
  }
  return sum;
}

Vec3 velocity_at(const Flow& flow, Vec3 point) {
  Vec3 u{0};
  for (int a = 0; a < flow.grid.axes(); ++a) u[a] = sample(flow[a], point);
  return u;
}

Field divergence(const Flow& flow) {
  Field outflow = flow.grid.centres();
  for (int a = 0; a < flow.grid.axes(); ++a) {
    for (const Index& i : flow[a].indices()) {
      if (outflow.has(i)) outflow[i] -= flow[a][i] / outflow.spacing;
      if (outflow.has(i - unit(a))) outflow[i - unit(a)] += flow[a][i] / outflow.spacing;
    }
  }
  return outflow;
}

}  // namespace plab::navier_stokes
