// Inverts the orientation, and changes the faces in place.
#include "navier_stokes.hpp"

namespace plab::navier_stokes {

double distance_to(const Obstacle& obstacle, Vec3 point) {
  return sample(obstacle.distance,
                glm::inverse(obstacle.orientation) * (point - obstacle.position));
}

Domain with_obstacle(Domain domain, const Obstacle& obstacle) {
  const Vec3 at_origin = obstacle.velocity + glm::cross(obstacle.position, obstacle.spin);
  domain.cells = filled(domain.cells, [&](Index i) {
    const Vec3 x = domain.cells.position(i);
    const Cell solid{Kind::solid, at_origin + glm::cross(obstacle.spin, x)};
    return distance_to(obstacle, x) < 0 ? solid : domain.cells[i];
  });
  return domain;
}

Flow constrained(Flow flow, const Domain& domain, Wall wall) {
  for (int a = 0; a < flow.grid.axes(); ++a) {
    for (const Index& i : flow[a].indices()) {
      double solids = 0, s = 0, open = 0, m = 0;
      for (const Index& cell : {i, i - unit(a)}) {
        if (domain.is(Kind::solid, cell)) s += (domain.at(cell).velocity[a] - s) / ++solids;
      }
      if (solids > 0) flow[a][i] = s;
      if (solids < 2) continue;
      for (const Index& side : flow.grid.sides()) {
        if (domain.is_open(a, i + side)) m += (flow[a][i + side] - m) / ++open;
      }
      if (open > 0) flow[a][i] = wall == Wall::free_slip ? m : s - (m - s);
    }
  }
  return flow;
}

}  // namespace plab::navier_stokes
