#pragma once

#include "emitters.hpp"

namespace plab::emitters {

/// The exact flight under gravity and a drag of mass × (wind − velocity) / `tau`.
inline void fly_through_air(Particle& particle, double dt, Vec3 gravity, Vec3 wind, double tau) {
  const Vec3 terminal = wind + tau * gravity;
  const Vec3 lost = -std::expm1(-dt / tau) * (particle.velocity - terminal);
  particle.position += dt * terminal + tau * lost;
  particle.velocity -= lost;
}

}  // namespace plab::emitters
