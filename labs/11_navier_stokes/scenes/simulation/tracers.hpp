// Massless particles that follow a flow, and start again when they leave it.
#pragma once

#include "time_step.hpp"

namespace plab::navier_stokes {

struct Tracers {
  std::vector<Vec3> points, velocities;

  void add(Vec3 point) {
    points.push_back(point);
    velocities.emplace_back(0);
  }

  /// `restart(n)` is where tracer n starts again.
  void advance(const Fluid& fluid, double dt, const std::function<Vec3(std::size_t)>& restart) {
    const auto ahead = move_points(fluid, points, dt);
    for (std::size_t n = 0; n < points.size(); ++n) {
      velocities[n] = ahead[n] ? (*ahead[n] - points[n]) / dt : Vec3{0};
      points[n] = ahead[n] ? *ahead[n] : restart(n);
    }
  }

  std::vector<Tracked> tracked(double radius) const {
    std::vector<Tracked> list;
    list.reserve(points.size() + 1);
    for (std::uint32_t n = 0; n < points.size(); ++n) {
      list.push_back({n, points[n], radius, Color{1}, velocities[n]});
    }
    return list;
  }
};

}  // namespace plab::navier_stokes
