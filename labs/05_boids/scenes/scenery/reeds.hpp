// Reeds that sway in front of the lake.
#pragma once

#include "../simulation/helpers.hpp"
#include "scene/draw_list.hpp"

namespace plab::boids {

/// Where the top of each reed is in still air.
inline std::vector<Vec3> reed_tops(Random& random) {
  std::vector<Vec3> tops;
  for (int i = 0; i < 420; ++i) {
    const double x = (i % 3 == 0 ? 1 : -1) * (15 - 11 * std::sqrt(random.uniform()));
    tops.emplace_back(x, (0.9 + 0.17 * std::abs(x)) * random.uniform(0.6, 1.15),
                      random.uniform(91, 97));
  }
  return tops;
}

inline void draw_reeds(DrawList& list, const std::vector<Vec3>& tops, double time) {
  StreakBatch stems{Blend::cutout};
  const Color ink = rgb(0x140e1a);
  for (std::size_t i = 0; i < tops.size(); ++i) {
    const Vec3& reed = tops[i];
    const double lean = 0.3 * variation(i) - 0.06 + 0.03 * std::sin(1.3 * time + reed.x);
    const auto at = [&](double s) {
      return Vec3{reed.x + lean * reed.y * s * s, reed.y * s, reed.z};
    };
    for (const double s : {0.0, 0.25, 0.5, 0.75}) {
      stems.streaks.push_back({at(s + 0.25), at(s), 0.008F, 0.01F, ink, ink});
    }
    stems.streaks.push_back({at(1.12), at(1), 0.006F, 0.028F, ink, ink});
    const Vec3 fork = at(0.4 + 0.4 * variation(i + 1));
    stems.streaks.push_back({fork + Vec3{2 * lean - 0.15, 0.4, 0}, fork, 0.002F, 0.016F, ink, ink});
  }
  list.streak_batches.push_back(std::move(stems));
}

}  // namespace plab::boids
