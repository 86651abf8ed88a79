// The surfels of a scene, and their neighbour list. step.hpp has the loop that moves them. The unit
// of length is about one spacing.
#pragma once

#include <tuple>

#include "scene/answers.hpp"
#include "written_stages.hpp"

namespace plab::bodies {

/// What checked() looks at in a load.
inline auto numbers_of(const Load& load) {
  return std::tie(load.force, load.torque);
}

}  // namespace plab::bodies

namespace plab::oriented_surfaces {

/// What checked() looks at, besides the position and the velocity.
inline auto numbers_of(const Surfel& surfel) {
  return std::tie(surfel.orientation, surfel.spin);
}

/// A 4-2 bond with r₀ = 1 m. It is softer than 12-6, so surfels slide past each other and steps are
/// longer.
inline lennard_jones::CutPotential soft_bond(double depth, double radius) {
  return lennard_jones::cut_off({depth, 1, 4, 2}, radius, lennard_jones::Scheme::force_shifted);
}

class SurfelSystem {
 public:
  /// What a scene knows of a surfel besides its state.
  struct Tag {
    std::uint32_t id = 0;
    bool pinned = false;  ///< A pinned surfel neither moves nor turns.
    int age = 0;          ///< In frames.
  };

  SurfelSystem(Setup& setup, double depth, double cut_off) : written{setup} {
    if (written.loads) substance.bond = soft_bond(depth, cut_off);
  }

  void add(const Surfel& surfel, bool pinned = false) {
    surfels.push_back(surfel);
    tags.push_back({next_id_++, pinned});
    listed_at_.clear();
  }

  /// Removes each surfel whose index is `unwanted`. Call update_faces() before the next picture.
  void remove(const std::function<bool(std::size_t)>& unwanted) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < surfels.size(); ++i) {
      if (unwanted(i)) continue;
      surfels[kept] = surfels[i];
      tags[kept++] = tags[i];
    }
    if (kept == surfels.size()) return;
    surfels.resize(kept);
    tags.resize(kept);
    listed_at_.clear();
  }

  /// The index of a surfel, or the count if it is gone. Ids stay in order.
  std::size_t index_of(std::uint32_t id) const {
    const auto at =
        std::partition_point(tags.begin(), tags.end(), [&](const Tag& tag) { return tag.id < id; });
    return at != tags.end() && at->id == id ? at - tags.begin() : tags.size();
  }

  /// Lab 08's neighbour list, which is made again when it is stale.
  const std::vector<Pair>& pairs() {
    constexpr double skin = 0.5;  // m
    std::vector<Vec3> x = positions_of(surfels);
    const double radius = std::max(substance.bond.radius, substance.alignment.reach) + skin;
    if (listed_at_.empty() || radius > listed_radius_ ||
        lennard_jones::is_stale(listed_at_, x, skin)) {
      pairs_ = with_ends_below(x.size(), lennard_jones::near_pairs,
                               lennard_jones::near_pairs(x, {}, radius));
      listed_at_ = std::move(x);
      listed_radius_ = radius;
    }
    return pairs_;
  }

  /// Stage 3.
  std::vector<Load> compute_loads() {
    return checked_list(surfels.size(), surface_loads, substance, surfels, pairs());
  }

  std::vector<double> compute_energies() {
    if (!written.loads) return std::vector<double>(surfels.size());
    return checked_list(surfels.size(), energy_shares, substance, surfels, pairs());
  }

  /// Stage 6: finds the faces again.
  void update_faces() {
    if (!written.triangles) return;
    faces = triangulate(surfels, ball_radius);
    for (const Face& face : faces) {
      for (const std::size_t i : face) check_index(i, surfels.size(), triangulate);
    }
    census = census_of(faces);
  }

  /// Stages 7 and 8: candidates for admit().
  std::vector<Surfel> new_splits(double shortest, double longest) const {
    return checked(splits, surfels, shortest, longest);
  }
  std::vector<Surfel> new_buds(double spacing) const {
    return checked(buds, surfels, Growth{spacing});
  }

  /// Stage 7: adds the candidates that have room, up to `most` surfels in all.
  void admit(const std::vector<Surfel>& candidates, double clearance, std::size_t most) {
    for (const Surfel& surfel : checked(admitted, surfels, candidates, clearance)) {
      if (surfels.size() < most) add(surfel);
    }
  }

  Inertia inertia() const { return {1, std::pow(substance.alignment.reach / 3, 2)}; }

  /// A step that is stable, from an estimate of the fastest vibration. So a stiffer surface runs in
  /// slower motion, and a frame always costs the same.
  double step_length() const {
    const auto [planar, normal, circular, reach] = substance.alignment;
    const double neighbours = 1.7 * reach * reach;  // The sum of their weights.
    const double stiffness = 240 * substance.bond.potential.depth +
                             neighbours * (4 * planar + 6 * normal + 8 * circular);
    return std::min(1.4 / std::sqrt(stiffness), longest_step);
  }

  WrittenStages written;
  std::vector<Surfel> surfels;
  std::vector<Tag> tags;
  Substance substance;
  Viscosity viscosity;
  double longest_step = 0.05;  ///< s
  double drag = 0;             ///< The rate at which still air slows moving and turning, in 1/s.
  double temperature = 0;      ///< Of that air, in J.
  double time_scale = 0;  ///< Simulated seconds in one second of the scene, as of the last frame.
  Random random{1};
  double ball_radius = 1.1;  ///< m
  std::vector<Face> faces;
  Census census;

 private:
  std::vector<Pair> pairs_;
  std::vector<Vec3> listed_at_;
  double listed_radius_ = 0;
  std::uint32_t next_id_ = 0;
};

}  // namespace plab::oriented_surfaces
