// Which of your functions are written. The scenes leave out whatever is not.
#pragma once

#include "boids.hpp"
#include "scene/scene.hpp"

namespace plab::boids {

struct WrittenStages {
  explicit WrittenStages(Setup& setup)
      : sight{setup.is_written(build_grid, neighbours)},
        rules{setup.is_written(separation, alignment, cohesion)},
        motion{setup.is_written(advance)},
        flocking{setup.is_written(step_flock)},
        measures{setup.is_written(polarisation, rotation)},
        banking{setup.is_written(bank_angle, orientation)},
        flapping{setup.is_written(flap)} {}

  bool sight, rules, motion, flocking, measures, banking, flapping;
};

}  // namespace plab::boids
