// Which of your functions are written. The scenes leave out whatever is not.
#pragma once

#include "oriented_surfaces.hpp"
#include "scene/scene.hpp"

namespace plab::oriented_surfaces {

struct WrittenStages {
  explicit WrittenStages(Setup& setup)
      : loads{setup.is_written(lennard_jones::cut_off, lennard_jones::near_pairs,
                               lennard_jones::is_stale, energy_shares, surface_loads)},
        motion{setup.is_written(advanced, totals_of) && loads},
        viscosity{setup.is_written(with_viscosity)},
        triangles{setup.is_written(triangulate, census_of)},
        splitting{setup.is_written(splits, admitted)},
        growth{setup.is_written(buds) && splitting} {}

  bool loads, motion, viscosity, triangles, splitting, growth;
};

}  // namespace plab::oriented_surfaces
