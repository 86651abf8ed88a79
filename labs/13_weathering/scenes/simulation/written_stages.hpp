// Asks which stages are written. A scene leaves out the parts that need the others.
#pragma once

#include "13_weathering/weathering.hpp"
#include "scene/scene.hpp"

namespace plab::weathering {

// Earlier labs are asked about second, so that the student hears about this lab's stage first.

inline bool has_surfels(Setup& setup) {
  return setup.is_written(thinned, scatter, nearest_surfel) &&
         setup.is_written(boids::build_grid, boids::find_near);
}
inline bool has_sources(Setup& setup) {
  return setup.is_written(from_point, from_area, from_sky);
}
inline bool has_chances(Setup& setup) {
  return setup.is_written(after_hit, draw_motion);
}
inline bool has_flight(Setup& setup) {
  return setup.is_written(fly_straight, fly_parabola, rebound) &&
         setup.is_written(bouncing::free_fall_position);
}
inline bool has_flow(Setup& setup) {
  return setup.is_written(flow_heading, creep, flow);
}

/// Stages 1 to 6.
inline bool has_tracing(Setup& setup) {
  const std::array written{has_surfels(setup), has_sources(setup),
                           has_chances(setup), has_flight(setup),
                           has_flow(setup),    setup.is_written(stop_at, next_hit, trace)};
  return std::count(written.begin(), written.end(), false) == 0;
}

}  // namespace plab::weathering
