// Flames, smoke and sparks in one sorted batch, with one blend function.
#include "scenery/campsite.hpp"
#include "simulation/fire_sprites.hpp"

namespace plab::sprites {
namespace {

class Campfire : public Scene {
 public:
  explicit Campfire(Setup& setup)
      : fire_{setup},
        sprites_{setup},
        outlines_{setup.flag("outlines", false, "Show each sprite's quad")},
        stages_{setup} {
    draw_once(*this);
  }

  void step(double time) override {
    time_ = time;
    particles_ = fire_.particles(time);
  }

  void draw(DrawList& list) const override {
    campsite_.draw(list, Fire::flicker(time_), stages_);
    const Camera camera = camera_of(list);
    list.quad_batches.push_back(sprites_.batch(particles_, camera));
    if (!outlines_) return;
    for (const FireParticle* particle : sprites_.in_order(particles_, camera)) {
      draw_outline(list, sprites_.board(*particle, camera), with_alpha(color_of(*particle), 0.7),
                   1.2);
    }
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> counts{{"flames"}, {"puffs"}, {"sparks"}};
    for (const FireParticle& particle : particles_) ++counts[particle.kind].value;
    return counts;
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all;
    all.reserve(particles_.size());
    for (const FireParticle& particle : particles_) {
      all.push_back({particle.id, particle.position, 0.25 * particle.size.y, color_of(particle),
                     particle.velocity});
    }
    return all;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const Camera camera = camera_of(list);
    const std::vector<const FireParticle*> order = sprites_.in_order(particles_, camera);
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
      const FireParticle& particle = *order[turn];
      if (particle.id != id) continue;
      draw_outline(list, sprites_.board(particle, camera), palette(5));
      return {{{"age", particle.age, "s"},
               {"lifetime", particle.lifetime, "s"},
               {"frame", 1.0 * sprites_.frame(particle)},
               {"opacity", particle.paint.alpha},
               {"glow", particle.glow},
               {"turn_to_be_drawn", 1.0 * turn}},
              {}};
    }
    return {};
  }

 private:
  static Color color_of(const FireParticle& particle) { return palette(particle.kind); }

  Fire fire_;
  FireSprites sprites_;
  bool outlines_;
  StageCalls stages_;
  Campsite campsite_;
  double time_ = 0;
  std::vector<FireParticle> particles_ = fire_.particles(0);
};

const bool registered = register_scene<Campfire>("sprites/campfire");

}  // namespace
}  // namespace plab::sprites
