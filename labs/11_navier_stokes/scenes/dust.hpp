// Specks that go with a flow, and start afresh when they are lost.
#pragma once

#include "fluid.hpp"

namespace plab::navier_stokes {

struct Dust {
  std::vector<Vec3> points, velocities;

  void add(Vec3 point) {
    points.push_back(point);
    velocities.emplace_back(0);
  }

  /// `home(n)` is where speck n starts again.
  void drift(const Fluid& fluid, double dt, const std::function<Vec3(std::size_t)>& home) {
    const auto ahead = fluid.moved(points, dt);
    for (std::size_t n = 0; n < points.size(); ++n) {
      velocities[n] = ahead[n] ? (*ahead[n] - points[n]) / dt : Vec3{0};
      points[n] = ahead[n] ? *ahead[n] : home(n);
    }
  }

  /// Each as a stroke that fades over its last `seconds`, just in front of a flat slice.
  void draw(DrawList& list, Color color, double radius, double seconds) const {
    StreakBatch strokes{Blend::over};
    const auto r = static_cast<float>(radius);
    for (std::size_t n = 0; n < points.size(); ++n) {
      const Vec3 head = points[n] + Vec3{0, 0, 2 * radius};
      strokes.streaks.push_back(
          {head, head - seconds * velocities[n], r, r / 2, color, with_alpha(color, 0.1)});
    }
    list.streak_batches.push_back(std::move(strokes));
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
