// Draws in another order, fills a gap with the last particle, and recycles by recursion.
#include "emitters.hpp"

namespace plab::emitters {

Particle spawn(const Emitter& emitter, Random& random) {
  Particle p;
  p.color = bouncing::point_between(emitter.second_color, emitter.color, random.uniform());
  p.lifetime = sample(emitter.lifetime, random);
  p.opacity = sample(emitter.opacity, random);
  p.radius = sample(emitter.radius, random);
  p.mass = sample(emitter.mass, random);
  const double speed = sample(emitter.speed, random);
  p.velocity = speed * in_cone(emitter.axis, emitter.half_angle, random) + emitter.velocity;
  p.position = emitter.position + emitter.size * in_ball(1, random);
  return p;
}

void advance_all(std::vector<Particle>& particles, const Motion& motion, double dt) {
  for (std::size_t i = particles.size(); i-- > 0;) {
    particles[i].age += dt;
    if (particles[i].age < particles[i].lifetime) {
      motion(particles[i], dt);
    } else {
      particles[i] = particles.back();
      particles.pop_back();
    }
  }
}

void emit(std::vector<Particle>& particles, const Emitter& emitter, std::span<const double> ages,
          const Motion& motion, Random& random) {
  for (const double age : ages) {
    std::vector<Particle> one{spawn(emitter, random)};
    advance_all(one, motion, age);
    particles.insert(particles.end(), one.begin(), one.end());
  }
}

Particle recycled(Particle particle, const Emitter& emitter, const Motion& motion, double dt,
                  Random& random) {
  const double left = particle.lifetime - particle.age;
  if (dt >= left) return recycled(spawn(emitter, random), emitter, motion, dt - left, random);
  particle.age += dt;
  motion(particle, dt);
  return particle;
}

}  // namespace plab::emitters
