// A flock's plots.
#pragma once

#include "boids.hpp"
#include "scene/plot.hpp"

namespace plab::boids {

/// The latest polarisation and rotation of a flock.
struct OrderHistory {
  void add(double time, std::span<const Boid> flock) {
    p = polarisation(flock);
    m = rotation(flock);
    ps.add({time, p});
    ms.add({time, m});
  }
  Plot plot() const {
    return {"Order",
            {"time (s)"},
            {"", false, Vec2{0, 1}},
            {{"polarisation", palette(1), ps.values()}, {"rotation", palette(0), ms.values()}}};
  }

  double p = 0, m = 0;
  History<Vec2> ps, ms;
};

/// A count over time. Its axis reaches at least 10, so that a count of zero lies along the bottom.
inline Plot count_plot(const char* title, const char* things, const History<Vec2>& counts) {
  double top = 10;
  for (const Vec2& count : counts.values()) top = std::max(top, count.y);
  return {title,
          {"time (s)"},
          {things, false, Vec2{-0.03 * top, top}},
          {{"", palette(2), counts.values()}}};
}

}  // namespace plab::boids
