/// \file
/// Lab 13's trace() and deliver() at lecture scale.
#pragma once

#include "directions.hpp"
#include "geometry/mesh_index.hpp"
#include "surfel_finder.hpp"

namespace plab::tuned {

/// γ-tons from one source. Number i draws from `Random{seed, i}`, first for its ray.
struct Downpour {
  std::function<weathering::Ray(Random&)> ray;
  weathering::Chances chances;
  weathering::Amounts load{};  ///< Of each.
  std::size_t count = 0;
  std::uint64_t seed = 0;
  /// The same rays for a Shower, if there is a faster way to them.
  std::function<weathering::Ray(Random&)> quick_ray{};
};

/// Traces each on the surfels' present reflectances, and delivers them in order, by lab 13's
/// functions. Returns the number of hits.
std::size_t reference_shower(const weathering::World& world, weathering::Skin& skin,
                             const Downpour& downpour, std::span<const weathering::Rule> rules);

/// The same draws, and so the same paths. A few dozen γ-tons go hit by hit together, so that memory
/// fetches for all at once.
class Shower {
 public:
  /// The skin must outlive it, and its surfels must stay where they are. `lean` gives that of a hit
  /// from which a γ-ton flows, and may be empty.
  Shower(const Mesh& mesh, std::function<Vec3(const weathering::Hit&)> lean,
         weathering::Skin& skin);

  /// It casts at its own mesh, and not by the world's `cast`. A γ-ton makes at most 200 hits.
  std::size_t fall(const weathering::World& world, const Downpour& downpour,
                   std::span<const weathering::Rule> rules);

 private:
  /// The stops of a block of γ-tons, one after another: each is a surfel's index, or a mark.
  struct Trail {
    std::vector<std::uint32_t> stops;
    std::size_t length = 0, hits = 0;
  };

  std::optional<weathering::Hit> cast(Vec3 from, Vec3 to, std::size_t& face) const;
  std::optional<weathering::Hit> flow(const weathering::World& world, const weathering::Hit& at,
                                      Random& random, std::size_t& face) const;
  void trace(const Downpour& downpour, std::size_t begin, std::size_t end, Trail& trail) const;
  void deliver(const Trail& trail, const weathering::Amounts& load,
               std::span<const weathering::Rule> rules);

  MeshIndex index_;
  LargeVector<Vec3> normals_;  ///< Of the faces. One with no area has none.
  std::function<Vec3(const weathering::Hit&)> lean_;
  weathering::World world_;  ///< With no `cast`.
  Vec3 down_{0};
  Directions anywhere_{{0, 1, 0}, pi};
  weathering::Skin& skin_;
  SurfelFinder finder_;
  LargeVector<weathering::Reflectance> reflectances_;
  std::vector<Trail> trails_;
};

}  // namespace plab::tuned
