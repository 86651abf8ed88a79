// What the scenes of living particles share: flight through air, and answers to a click.
#pragma once

#include "emitters.hpp"
#include "scene/props.hpp"
#include "scene/scene.hpp"
#include "scene/simulation_error.hpp"

namespace plab::emitters {

inline Color color_of(const Particle& particle) {
  return Color{particle.color, particle.opacity};
}

inline Vec3 hue(unsigned code) {
  return Vec3{rgb(code)};
}

/// The exact flight under gravity and a drag of mass × (wind − velocity) / `tau`.
inline void drift(Particle& particle, double dt, Vec3 gravity, Vec3 wind, double tau) {
  const Vec3 terminal = wind + tau * gravity;
  const Vec3 lost = -std::expm1(-dt / tau) * (particle.velocity - terminal);
  particle.position += dt * terminal + tau * lost;
  particle.velocity -= lost;
}

/// A scene whose particles can be clicked.
class Crowd : public Scene {
 public:
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all;
    all.reserve(particles_.size());
    for (const Particle& p : particles_)
      all.push_back({p.id, p.position, p.radius, color_of(p), p.velocity});
    return all;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    for (const Particle& p : particles_) {
      if (p.id != id) continue;
      return {{{"age", p.age, "s"},
               {"lifetime", p.lifetime, "s"},
               {"mass", p.mass, "kg"},
               {"opacity", p.opacity}},
              forces_on(p)};
    }
    return {};
  }

 protected:
  virtual std::vector<NamedForce> forces_on(const Particle& /*particle*/) const { return {}; }

  /// Call it at the end of each step.
  void number_the_newborn() {
    if (particles_.size() > 1'000'000) {
      throw SimulationError{"There are over a million particles. Do the dead get removed?"};
    }
    for (Particle& particle : particles_) {
      if (particle.id == 0) particle.id = ++births_;
    }
  }

  Probe population() const { return {"particles", static_cast<double>(particles_.size())}; }

  std::vector<Particle> particles_;

 private:
  std::uint32_t births_ = 0;
};

/// Whether stages 1 and 6 are far enough on to keep an emitter going.
inline bool can_emit(Setup& setup) {
  return setup.written([] {
    Random random{1};
    double owed = 0;
    std::vector<Particle> some;
    const Motion rest = [](Particle&, double) {};
    emit(some, {}, steady_births(owed, 3, 0.5), rest, random);
    advance_all(some, rest, 0.1);
  });
}

inline bool can_age(Setup& setup) {
  return setup.written([] { appearance({}, {{Key{}}, {Key{}}, {ColorKey{}}}); });
}

}  // namespace plab::emitters
