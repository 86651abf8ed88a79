// Puts stages 1, 6 and 8 together into the loop of a particle system.
#pragma once

#include "emitters.hpp"
#include "scene/scene.hpp"

namespace plab::emitters {

struct Birth {
  Emitter emitter;
  std::size_t kind = 0;
};

class ParticleSimulation {
 public:
  /// Describes the next particle, which is born `age` seconds before the end of the step.
  using NextBirth = std::function<Birth(double age)>;

  ParticleSimulation(Setup& setup, Motion motion)
      : random{setup.seed()},
        motion_{std::move(motion)},
        emits_{setup.is_written(steady_births, emit, advance_all)} {}

  /// Advances the particles by `dt` seconds, and gives birth to `rate` new ones per second.
  void step(std::vector<Particle>& particles, double dt, double rate, const NextBirth& next_birth) {
    if (!emits_) return;

    // Move and age the living particles. The dead ones are replaced, or reborn, or removed.
    if (!species_.empty()) {
      std::vector<Particle> alive;
      alive.reserve(particles.size());
      for (const Particle& p : particles) live(p, species_, motion_, dt, random, alive);
      particles = std::move(alive);
    } else if (pool_size_ > 0) {
      for (Particle& p : particles) p = recycled(p, next_birth(0).emitter, motion_, dt, random);
      if (particles.size() >= pool_size_) return;
    } else {
      advance_all(particles, motion_, dt);
    }

    // Add this step's births, each one already as old as its place in the step makes it.
    for (const double age : steady_births(owed, rate, dt)) {
      const Birth birth = next_birth(age);
      const std::size_t before = particles.size();
      emit(particles, birth.emitter, {&age, 1}, motion_, random);
      if (particles.size() > before) particles.back().kind = birth.kind;
    }
  }

  /// Lets particles emit particles of their own, if stage 8 is written.
  void use_cascades(Setup& setup, const std::vector<Species>& species) {
    if (emits_ && setup.is_written(live)) species_ = species;
  }

  /// Stops the births at `pool_size` particles and recycles those, if recycled() is written.
  void use_rebirth(Setup& setup, std::size_t pool_size) {
    if (setup.is_written(recycled)) pool_size_ = pool_size;
  }

  /// Whether enough is written for step() to do anything.
  bool can_emit() const { return emits_; }

  Random random;
  double owed = 0;  ///< The fraction of a particle that earlier steps left over.

 private:
  Motion motion_;
  bool emits_;
  std::vector<Species> species_;
  std::size_t pool_size_ = 0;
};

}  // namespace plab::emitters
