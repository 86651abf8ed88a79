#pragma once

#include "core/math.hpp"

namespace plab {

/// The mean of the `position` of some particles. There must be at least one.
template <class Particles>
Vec3 centre_of(const Particles& particles) {
  Vec3 sum{0};
  for (const auto& particle : particles) sum += particle.position;
  return sum / static_cast<double>(particles.size());
}

}  // namespace plab
