// What the viewer's panels show of the surfels: probes, plots, and a surfel that is clicked.
#pragma once

#include "surfels.hpp"

namespace plab::oriented_surfaces {

inline std::vector<Probe> census_probes(const SurfelSystem& system) {
  if (!system.written.triangles) return {{"surfels", 1.0 * system.surfels.size()}};
  return {{"surfels", 1.0 * system.surfels.size()},
          {"open_edges", 1.0 * system.census.open_edges},
          {"branched_edges", 1.0 * system.census.branched_edges},
          {"euler", 1.0 * system.census.euler}};
}

/// The numbers of surfels and of open edges, over time.
struct CensusHistory {
  void add(double time, const SurfelSystem& system) {
    surfels.add({time, system.surfels.size()});
    open_edges.add({time, system.census.open_edges});
  }
  std::vector<Plot> plots() const {
    return {{"Surfels", {"time (s)"}, {"number"}, {{"", front_color, surfels.values()}}},
            {"Open edges", {"time (s)"}, {"number"}, {{"", palette(1), open_edges.values()}}}};
  }

  History<Vec2> surfels, open_edges;
};

/// The surfels, after any particles that are in `list` already.
inline std::vector<Tracked> track_surfels(const SurfelSystem& system, const SurfelView& view,
                                          std::vector<Tracked> list = {},
                                          std::uint32_t first_id = 0) {
  for (std::size_t i = 0; i < system.surfels.size(); ++i) {
    const Surfel& surfel = system.surfels[i];
    list.push_back({first_id + system.tags[i].id, view.to_world(surfel.position), view.scale / 2,
                    palette(6), view.scale * system.time_scale * surfel.velocity});
  }
  return list;
}

/// Shows a surfel's normal, and splits its force into that of the bonds and the rest.
inline Inspection inspect_surfel(const SurfelSystem& system, const SurfelView& view,
                                 std::uint32_t id, DrawList& list) {
  const std::size_t i = system.index_of(id);
  if (i == system.surfels.size()) return {};
  const Surfel& surfel = system.surfels[i];
  list.arrow(view.to_world(surfel.position), 2 * view.scale * normal_of(surfel), palette(5),
             0.07 * view.scale);
  if (!system.written.loads) return {};
  SurfelSystem copy = system;
  const Load all = copy.compute_loads()[i];
  const double energy = copy.compute_energies()[i];
  copy.substance.alignment = {0, 0, 0, system.substance.alignment.reach};
  const Vec3 bonds = copy.compute_loads()[i].force;
  return {{{"energy", energy, "J"}, {"torque", glm::length(all.torque), "N·m"}},
          {{"bonds", bonds}, {"alignment", all.force - bonds}}};
}

}  // namespace plab::oriented_surfaces
