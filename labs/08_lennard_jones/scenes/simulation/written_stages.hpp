// Which of your functions are written. The scenes leave out whatever is not.
#pragma once

#include "../../lennard_jones.hpp"
#include "scene/scene.hpp"

namespace plab::lennard_jones {

struct WrittenStages {
  explicit WrittenStages(Setup& setup)
      : images{setup.is_written(wrapped, nearest_image)},
        cutoffs{setup.is_written(cut_off, cut_energy, cut_slope)},
        lists{images && setup.is_written(near_pairs, is_stale)},
        sums{cutoffs && lists && setup.is_written(pair_sums, total_forces, wall_force)},
        dynamics{sums && setup.is_written(refreshed, stepped, total_energy)},
        bath{setup.is_written(temperature, bathed, thermalised)},
        cooling{setup.is_written(cooling_schedule, quenched)},
        order{lists && setup.is_written(radial_distribution, hexagonal_order, mean_order)} {}

  bool images, cutoffs, lists, sums, dynamics, bath, cooling, order;
};

}  // namespace plab::lennard_jones
