// The state of a surface that is being weathered. iteration.hpp advances it.
#pragma once

#include "rule_set.hpp"
#include "scene/answers.hpp"
#include "sources.hpp"

namespace plab::weathering {

/// The γ-tons that one source sends in one iteration.
struct Batch {
  std::size_t count = 0;
  Amounts load{};  ///< What each of them carries.
};

struct WeatheringSystem {
  World world;
  Skin skin;
  std::vector<Source> sources;
  RuleSet rules;
  std::vector<Coat> coats;
  double surfel_area = 1;  ///< The mean area around a surfel, in m².
  int tons_per_year = 1;   ///< From a source whose share is 1.
  int iterations_per_year = 1;
  std::uint64_t seed = 0;
  bool has_ageing = true;  ///< Whether stage 8 is written.

  int iteration = 0;     ///< How many iterations are done.
  double mean_hits = 0;  ///< In the last iteration, of the γ-tons that hit the model.

  double years() const { return 1.0 * iteration / iterations_per_year; }

  /// The random numbers of this iteration as a whole.
  Random iteration_random() const { return Random{seed, 1U + iteration}; }
  /// Each γ-ton has its own random numbers, so its path does not depend on which thread traces it.
  Random ton_random(std::size_t ton) const {
    return Random{seed, (static_cast<std::uint64_t>(iteration) + 1) << 20U | ton};
  }

  /// One for each source. With more γ-tons, each carries less, so the yearly total stays the same.
  std::vector<Batch> batches() const {
    std::vector<Batch> all;
    for (const Source& source : sources) {
      const auto count =
          static_cast<std::size_t>(std::ceil(source.share * tons_per_year / iterations_per_year));
      all.push_back({count, source.output});
      for (double& amount : all.back().load) amount /= surfel_area * count * iterations_per_year;
    }
    return all;
  }
};

/// trace(), with a check that the indices in its result are valid.
inline std::vector<Stop> checked_trace(const World& world, const Skin& skin, const Ray& ray,
                                       const Chances& chances, Random& random) {
  std::vector<Stop> path = trace(world, skin, ray, chances, random);
  for (const Stop& stop : path) {
    if (stop.surfel) check_index(*stop.surfel, skin.surfels.size(), trace);
    check_index(static_cast<std::size_t>(stop.motion), 4, draw_motion);
  }
  return path;
}

}  // namespace plab::weathering
