/// \file
/// Lab 05's step_flock() at lecture scale.
#pragma once

#include "05_boids/boids.hpp"
#include "common/cell_sort.hpp"
#include "sight.hpp"

namespace plab::tuned {

/// Boids see in single precision, and move in double. Of two that are equally near, either may be
/// attended to. Its grid fills the flock's bounding box, so a far stray makes the cells larger, and
/// the step slower. It keeps nothing between steps but its memory.
class Flocking {
 public:
  /// As boids::step_flock(), in place. Each boid wanders by a stream of its own, of one seed that
  /// is drawn from `random`. Throws InputError if they attend to over most_picked, and not to all.
  void step(std::span<boids::Boid> flock, const boids::Species& species,
            std::span<const boids::Errand> errands, double dt, Random& random);

 private:
  void sort(std::span<const boids::Boid> flock, double cell_size);
  void look_round(const boids::Senses& senses, std::size_t begin, std::size_t end);

  CellSort sorted_;
  SortedFlock sorted_flock_;
  std::vector<glm::vec3> headings_;
  std::vector<Seen> seen_;
};

}  // namespace plab::tuned
