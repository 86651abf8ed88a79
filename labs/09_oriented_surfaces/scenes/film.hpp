// The surfels of a scene, moved by the student's functions. The unit of length is about a spacing.
#pragma once

#include "checked.hpp"
#include "scene/scene.hpp"

namespace plab::oriented_surfaces {

/// A 4-2 bond with r₀ = 1 m. It is softer than 12-6, so surfels slide past each other and steps are
/// longer.
inline lennard_jones::CutPotential soft_bond(double depth, double radius) {
  return lennard_jones::cut_off({depth, 1, 4, 2}, radius, lennard_jones::Scheme::force_shifted);
}

/// Which parts of the lab are written.
struct Abilities {
  explicit Abilities(Setup& setup) {
    const std::vector<Surfel> few{{{0, 0, 0}}, {{1, 0, 0}}, {{0.5, 0.8, 0}}};
    const std::vector<Pair> pairs{{0, 1}};
    sum = setup.written([&] {
      const Substance substance{soft_bond(1, 2), {1, 1, 1}};
      lennard_jones::near_pairs(positions_of(few), {}, 2);
      lennard_jones::is_stale({}, {}, 1);
      energy_shares(substance, few, pairs);
      surface_loads(substance, few, pairs);
    });
    move = setup.written([&] {
      advanced(few[0], {}, {}, 1);
      totals_of(few, {});
    }) && sum;
    rub = setup.written([&] { with_viscosity(std::vector<Load>(3), {1, 1}, few, pairs); });
    mesh = setup.written([&] { census_of(triangulate(few, 1)); });
    split = setup.written([&] { admitted(few, splits(few, 0, 2), 0.1); });
    grow = setup.written([&] { buds(few, {}); }) && split;
  }

  bool sum = false, move = false, rub = false, mesh = false, split = false, grow = false;
};

/// The sliders of the three α.
struct Weights {
  Weights(Setup& setup, const Alignment& usual, double most)
      : planar{setup.live_number({"planar", usual.planar, 0, most, "J/m²", "α of co-planarity"})},
        normal{setup.live_number({"normal", usual.normal, 0, most, "J", "α of co-normality"})},
        circular{setup.live_number(
            {"circular", usual.circular, 0, most, "J/m²", "α of co-circularity"})},
        reach{usual.reach} {}

  Alignment now() const { return {planar, normal, circular, reach}; }

  const double &planar, &normal, &circular;
  double reach;
};

class Film {
 public:
  /// What a scene knows of a surfel besides its state.
  struct Tag {
    std::uint32_t id = 0;
    bool pinned = false;  ///< A pinned surfel neither moves nor turns.
    int age = 0;          ///< In frames.
  };
  /// Adds a scene's own forces to a surfel's load.
  using Push = std::function<void(std::size_t i, Load&)>;

  Film(const Abilities& abilities, double depth, double cut_off) : can{abilities} {
    if (can.sum) substance.bond = soft_bond(depth, cut_off);
  }

  void add(const Surfel& surfel, bool pinned = false) {
    surfels.push_back(surfel);
    tags.push_back({next_id_++, pinned});
    listed_at_.clear();
  }

  std::vector<Surfel> budding(double spacing) const {
    return sound("Stage 09.8: buds", buds(surfels, {spacing}));
  }

  std::vector<Surfel> splitting(double shortest, double longest) const {
    return sound("Stage 09.7: splits", splits(surfels, shortest, longest));
  }

  /// Adds those that have room, up to `most` surfels in all.
  void admit(const std::vector<Surfel>& candidates, double clearance, std::size_t most) {
    for (const Surfel& surfel :
         sound("Stage 09.7: admitted", admitted(surfels, candidates, clearance))) {
      if (surfels.size() < most) add(surfel);
    }
  }

  /// Removes each surfel whose index is `doomed`. Call survey() before the next picture.
  void remove(const std::function<bool(std::size_t)>& doomed) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < surfels.size(); ++i) {
      if (doomed(i)) continue;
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

  Inertia inertia() const { return {1, std::pow(substance.alignment.reach / 3, 2)}; }

  /// A step that is stable, from an estimate of the stiffest vibration. So a stiffer film runs in
  /// slower motion, and a frame always costs the same.
  double step_length() const {
    const auto [planar, normal, circular, reach] = substance.alignment;
    const double neighbours = 1.7 * reach * reach;  // The sum of their weights.
    const double stiffness = 240 * substance.bond.potential.depth +
                             neighbours * (4 * planar + 6 * normal + 8 * circular);
    return std::min(1.4 / std::sqrt(stiffness), longest_step);
  }

  /// Takes the steps of one frame.
  void advance(int steps, const Push& push = {}) {
    for (Tag& tag : tags) ++tag.age;
    if (!can.move) return;
    const double h = step_length();
    const Inertia each = inertia();
    const double kept = std::exp(-drag * h);
    const double jostle = std::sqrt(3 * temperature * (1 - kept * kept));
    for (int n = 0; n < steps; ++n) {
      std::vector<Load> loads = loads_now();
      if (can.rub && viscosity.sliding > 0) {
        loads = sound(surfels.size(), "Stage 09.5: with_viscosity",
                      with_viscosity(std::move(loads), viscosity, surfels, pairs_));
      }
      for (std::size_t i = 0; i < surfels.size(); ++i) {
        if (tags[i].pinned) continue;
        Surfel& surfel = surfels[i];
        if (push) push(i, loads[i]);
        surfel.velocity *= kept;
        surfel.spin *= kept;
        if (jostle > 0) surfel.velocity += random.uniform(Vec3{-jostle}, Vec3{jostle});
        // Two surfels that are forced together would otherwise part at any speed.
        const double kick = h * glm::length(loads[i].force);
        if (kick > greatest_kick) loads[i].force *= greatest_kick / kick;
        surfel = advanced(surfel, loads[i], each, h);
      }
      surfels = sound("Stage 09.4: advanced", std::move(surfels));
    }
    pace_ = steps * h / frame_seconds;
  }

  std::vector<Load> loads_now() {
    relist();
    return sound(surfels.size(), "Stage 09.3: surface_loads",
                 surface_loads(substance, surfels, pairs_));
  }

  std::vector<double> energies_now() {
    if (!can.sum) return std::vector<double>(surfels.size());
    relist();
    return sound(surfels.size(), "Stage 09.3: energy_shares",
                 energy_shares(substance, surfels, pairs_));
  }

  /// Finds the faces anew.
  void survey() {
    if (!can.mesh) return;
    faces = triangulate(surfels, ball_radius);
    for (const Face& face : faces) {
      for (const std::size_t i : face) check_index(i, surfels.size(), "Stage 09.6: triangulate");
    }
    census = census_of(faces);
  }

  std::vector<Probe> census_probes() const {
    if (!can.mesh) return {{"surfels", 1.0 * surfels.size()}};
    return {{"surfels", 1.0 * surfels.size()},
            {"open_edges", 1.0 * census.open_edges},
            {"branched_edges", 1.0 * census.branched_edges},
            {"euler", 1.0 * census.euler}};
  }

  /// Where a point of the film is drawn.
  Vec3 shown(Vec3 point) const { return origin + scale * point; }

  /// The surfels, after any particles that are in `list` already.
  std::vector<Tracked> tracked(std::vector<Tracked> list = {}, std::uint32_t first_id = 0) const {
    for (std::size_t i = 0; i < surfels.size(); ++i) {
      list.push_back({first_id + tags[i].id, shown(surfels[i].position), scale / 2, palette(6),
                      scale * pace_ * surfels[i].velocity});
    }
    return list;
  }

  /// Shows a surfel's normal, and parts its force into the bonds' and the rest.
  Inspection inspect(std::uint32_t id, DrawList& list) const {
    const std::size_t i = index_of(id);
    if (i == surfels.size()) return {};
    list.arrow(shown(surfels[i].position), 2 * scale * normal_of(surfels[i]), palette(5),
               0.07 * scale);
    if (!can.sum) return {};
    Film copy = *this;
    const Load all = copy.loads_now()[i];
    const double energy = copy.energies_now()[i];
    copy.substance.alignment = {0, 0, 0, substance.alignment.reach};
    const Vec3 bonds = copy.loads_now()[i].force;
    return {{{"energy", energy, "J"}, {"torque", glm::length(all.torque), "N·m"}},
            {{"bonds", bonds}, {"alignment", all.force - bonds}}};
  }

  Abilities can;
  std::vector<Surfel> surfels;
  std::vector<Tag> tags;
  Substance substance;
  Viscosity viscosity;
  double longest_step = 0.05;  ///< s
  double drag = 0;             ///< The rate at which still air slows moving and turning, in 1/s.
  double temperature = 0;      ///< Of that air, in J.
  Random random{1};
  double ball_radius = 1.1;  ///< m
  std::vector<Face> faces;
  Census census;
  Vec3 origin{0};
  double scale = 1;

 private:
  static constexpr double skin = 0.5;         // m
  static constexpr double greatest_kick = 3;  // m/s

  void relist() {
    std::vector<Vec3> x = positions_of(surfels);
    const double radius = std::max(substance.bond.radius, substance.alignment.reach) + skin;
    if (!listed_at_.empty() && radius <= listed_radius_ &&
        !lennard_jones::is_stale(listed_at_, x, skin)) {
      return;
    }
    pairs_ = with_ends_below(x.size(), "Stage 08.3: near_pairs",
                             lennard_jones::near_pairs(x, {}, radius));
    listed_at_ = std::move(x);
    listed_radius_ = radius;
  }

  std::vector<Pair> pairs_;
  std::vector<Vec3> listed_at_;
  double listed_radius_ = 0;
  std::uint32_t next_id_ = 0;
  double pace_ = 0;  ///< Seconds of the film in one of the scene.
};

}  // namespace plab::oriented_surfaces
