// The simulation loop of the ageing scenes. It calls your stages 2 to 8.
#pragma once

#include "core/parallel.hpp"
#include "weathering_system.hpp"

namespace plab::weathering {

/// Sends a batch of γ-tons from each source, and lets them exchange substances with the surfels.
inline void trace_and_deliver(WeatheringSystem& system) {
  const std::vector<Batch> batches = system.batches();
  std::vector<std::size_t> source_of;  // For each γ-ton.
  for (std::size_t n = 0; n < batches.size(); ++n) {
    source_of.insert(source_of.end(), batches[n].count, n);
  }

  // Stages 2 to 6: trace the paths. That changes no surfel, so it can use every thread.
  std::vector<std::vector<Stop>> paths(source_of.size());
  parallel_blocks(paths.size(), 16, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      Random random = system.ton_random(i);
      const Source& source = system.sources[source_of[i]];
      const Ray ray = source.ray(random);
      paths[i] = checked_trace(system.world, system.skin, ray, source.chances, random);
    }
  });

  // Stage 7: carry each γ-ton's load along its path, one γ-ton after another.
  double hits = 0, arrivals = 0;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    deliver(batches[source_of[i]].load, paths[i], system.rules.on_hit, system.skin.surfels);
    hits += paths[i].size();
    arrivals += paths[i].empty() ? 0 : 1;
  }
  system.mean_hits = hits / std::max(arrivals, 1.0);
}

/// Stage 8: apply the rules that act over time, and update the reflectances.
inline void age_surfels(WeatheringSystem& system, double years) {
  std::vector<Surfel>& surfels = system.skin.surfels;
  parallel_blocks(surfels.size(), 2048, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      surfels[i] = aged(surfels[i], system.rules.over_time, system.coats, years);
    }
  });
}

/// One iteration. `transport` is trace_and_deliver(), unless a scene has a faster version.
inline void iterate(WeatheringSystem& system,
                    const std::function<void(WeatheringSystem&)>& transport) {
  // With a constant stride, all water that starts at one edge would land in the same rows.
  system.world.stride = system.iteration_random().uniform(0.011, 0.021);
  transport(system);
  if (system.has_ageing) age_surfels(system, 1.0 / system.iterations_per_year);
  ++system.iteration;
}

}  // namespace plab::weathering
