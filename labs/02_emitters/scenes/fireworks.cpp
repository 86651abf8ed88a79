// Rockets that emit stars that emit sparks, over a town by a lake.
#include "geometry/models.hpp"
#include "sheet.hpp"
#include "shells.hpp"

namespace plab::emitters {
namespace {

class Fireworks : public Crowd {
 public:
  explicit Fireworks(Setup& setup)
      : random_{setup.seed()},
        rate_{setup.live_number({"rate", 1.6, 0, 4, "1/s", "Rockets a second"})},
        wind_{setup.live_number({"wind", 0.5, -8, 8, "m/s", "Along x"})} {
    const int stars = setup.integer({"stars", 140, 1, 600, "", "In each burst"});
    const double glitter_rate =
        setup.number({"glitter", 24, 0, 60, "1/s", "Sparks from each star"});
    species_ = firework_species(
        stars, glitter_rate,
        setup.number({"inheritance", 0.3, 0, 1, "", "A star's share of its rocket's velocity"}));
    emits_ = can_emit(setup);
    cascades_ = emits_ && setup.written([&] {
      std::vector<Particle> family;
      live({}, species_, motion_, 0.1, random_, family);
    });
    ages_ = can_age(setup);
    build_town();
  }

  void step(double time) override {
    if (!emits_) return;
    if (cascades_) {
      std::vector<Particle> alive;
      alive.reserve(particles_.size());
      for (const Particle& p : particles_)
        live(p, species_, motion_, frame_seconds, random_, alive);
      particles_ = std::move(alive);
    } else {
      advance_all(particles_, motion_, frame_seconds);
    }
    for (const double age : steady_births(owed_, rate_, frame_seconds)) launch(age);
    number_the_newborn();
    counts_.add({time, population().value});
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::night;
    list.bloom = 0.8F;
    list.haze = 500;
    list.surfaces.push_back(land_);
    list.mesh_batches = town_;
    StreakBatch sparks{Blend::additive, 3.5F};
    double flash = 0;
    for (const Particle& born : particles_) {
      const Particle p = ages_ ? appearance(born, ageing_) : born;
      const bool is_star = p.kind % parts == star;
      const auto radius = static_cast<float>(p.radius);
      const Color color = with_alpha(color_of(p), p.opacity * (is_star ? 1 : 0.6));
      const Vec3 tail = p.position - std::min(p.age, is_star ? 0.3 : 0.25) * p.velocity;
      sparks.streaks.push_back(
          {p.position, tail, radius, radius / 3, color, with_alpha(color, 0.1 * color.a)});
      if (!is_star) continue;
      // The lake's ripples draw each star out into a smear.
      const Vec3 image{p.position.x, 0.1, -4 + 0.6 * p.position.y};
      const Color dim = with_alpha(color, 0.05 * color.a);
      sparks.streaks.push_back(
          {image - Vec3{0.8, 0, 0}, image + Vec3{0.8, 0, 0}, 0.1F, 0.1F, dim, dim});
      if (p.opacity / (0.5 + p.age) <= flash) continue;
      flash = p.opacity / (0.5 + p.age);
      list.lamp = {Vec3{p.position.x, 35, 25}, blend(color_of(born), Color{1}, 0.4),
                   static_cast<float>(18 + 8 * flash)};
    }
    list.streak_batches.push_back(std::move(sparks));
    list.plots.push_back(
        {"Particles alive", {"time (s)"}, {""}, {{"", palette(6), counts_.values()}}});
  }

  std::vector<Probe> probes() const override { return {population()}; }

 private:
  /// How long the air takes to slow a particle, in s.
  static double tau(const Particle& p) { return std::array{5.0, 0.3, 0.65, 0.08}[p.kind % parts]; }

  std::vector<NamedForce> forces_on(const Particle& p) const override {
    return {{"gravity", p.mass * earth_gravity},
            {"drag", p.mass / tau(p) * (Vec3{wind_, 0, 0} - p.velocity)}};
  }

  void launch(double age) {
    const std::size_t kind = parts * (launched_ % shells.size());
    Emitter mortar = species_[kind].emitter;
    // Steps of the golden ratio keep successive bursts apart.
    mortar.position = {66 * (std::fmod(0.618 * launched_++, 1) - 0.5), 0, random_.uniform(-6, 6)};
    const std::size_t before = particles_.size();
    emit(particles_, mortar, {&age, 1}, motion_, random_);
    if (particles_.size() > before) particles_.back().kind = kind;
  }

  void build_town() {
    const auto height = [](Vec3 p) {
      return glm::smoothstep(45.0, 220.0, -p.z) * (22 + 16 * bumps(p / 110.0));
    };
    land_ = land(600, height, [](Vec3 p) { return p.z > -12 ? rgb(0x24406c) : rgb(0x30483c); });
    const auto box = std::make_shared<Mesh>(box_mesh({{-0.5, 0, -0.5}, {0.5, 1, 0.5}}));
    town_ = {{box, {.color = rgb(0x7880a0), .gloss = 0}},
             {box, {.color = rgb(0xffd080), .glow = 1}}};
    Random random{7};
    for (int house = 0; house < 110; ++house) {
      const Vec3 foot = random.uniform({-125, 0, -44}, {125, 0, -16});
      const double tallest = 6 + 13 * std::exp(-foot.x * foot.x / 2500);
      const Vec3 size = glm::floor(random.uniform({4, 3, 4}, {8, tallest, 7}));
      town_[0].copies.push_back({foot, {1, 0, 0, 0}, size});
      for (int window = 0; window < size.x * size.y / 5; ++window) {
        const Vec3 cell = glm::floor(random.uniform({1, 1, 0}, {size.x, size.y, 0}));
        town_[1].copies.push_back(
            {foot + cell + Vec3{-size.x / 2, 0, size.z / 2}, {1, 0, 0, 0}, {0.45F, 0.5F, 0.2F}});
      }
    }
  }

  Random random_;
  const double &rate_, &wind_;
  std::vector<Species> species_;
  bool emits_ = false, cascades_ = false, ages_ = false;
  Motion motion_ = [this](Particle& p, double dt) {
    drift(p, dt, earth_gravity, {wind_, 0, 0}, tau(p));
  };
  Ageing ageing_{{{0, 1.1}, {1, 0.7}}, {{0.5, 1}, {1, 0}}, {{0.6, Vec3{1}}, {1, {1, 0.7, 0.5}}}};
  Surface land_;
  std::vector<MeshBatch> town_;
  double owed_ = 0.99;
  std::size_t launched_ = 0;
  History<Vec2> counts_;
};

const bool registered = register_scene<Fireworks>("emitters/fireworks");

}  // namespace
}  // namespace plab::emitters
