// A wall of fire that spreads over a planet, after Reeves (1983): a ring of emitters that grows.
#include "crowd.hpp"
#include "sheet.hpp"

namespace plab::emitters {
namespace {

constexpr double planet_radius = 5;  // m

class Planet : public Crowd {
 public:
  explicit Planet(Setup& setup)
      : random_{setup.seed()},
        rate_{setup.live_number(
            {"rate", 14000, 100, 40'000, "1/s", "Births, when the ring is longest", true})},
        pace_{setup.live_number({"pace", 7, 0, 30, "°/s", "How fast the fire spreads"})},
        speed_{setup.live_number({"speed", 1.8, 0.2, 4, "m/s", "Of the flames"})},
        emits_{can_emit(setup) && setup.written([] {
          basis_around({0, 1, 0});
        })},
        ages_{can_age(setup)} {
    globe_ = sheet(
        100,
        [](Vec2 uv) {
          const double theta = pi * (0.0005 + 0.999 * uv.y);
          const Vec3 up{std::sin(theta) * std::sin(2 * pi * uv.x), std::cos(theta),
                        std::sin(theta) * std::cos(2 * pi * uv.x)};
          return (planet_radius + 0.05 * std::max(0.0, bumps(2.0 * up))) * up;
        },
        [](Vec3 p) { return blend(rgb(0x504c58), rgb(0x9a9088), 0.5 + 0.6 * bumps(1.3 * p)); });
  }

  void step(double time) override {
    front_ = std::fmod(front_ + glm::radians(pace_) * frame_seconds, pi);
    if (!emits_) return;
    advance_all(particles_, fall, frame_seconds);
    const Basis basis = basis_around(impact_);
    for (const double age : steady_births(owed_, rate_ * std::sin(front_), frame_seconds)) {
      const double turn = 2 * pi * random_.uniform();
      const Vec3 side = std::cos(turn) * basis.u + std::sin(turn) * basis.v;
      const double angle = front_ * raggedness(side);
      Emitter flame{.position = Vec3{0}, .size = 0.07, .velocity = Vec3{0}, .half_angle = 0.3};
      flame.axis = std::cos(angle) * impact_ + std::sin(angle) * side;
      flame.position = planet_radius * flame.axis;
      const double tongue = 0.8 + 0.4 * bumps(9.0 * flame.axis + time, 2);
      flame.speed = {speed_ * tongue, 0.4 * speed_ * tongue};
      flame.radius = {0.03, 0.015};
      flame.opacity = {0.5, 0.2};
      flame.lifetime = {0.9, 0.4};
      emit(particles_, flame, {&age, 1}, fall, random_);
    }
    number_the_newborn();
    counts_.add({time, population().value});
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::space;
    list.bloom = 0.7F;
    list.sun = glm::vec3{-0.5F, 0.6F, 0.6F};
    list.surfaces.push_back(scorched_globe());
    StreakBatch flames{Blend::additive, 2.2F};
    for (const Particle& born : particles_) {
      const Particle p = ages_ ? appearance(born, ageing_) : born;
      const auto radius = static_cast<float>(p.radius);
      flames.streaks.push_back({p.position, p.position - std::min(p.age, 0.16) * p.velocity,
                                radius / 3, radius, color_of(p),
                                with_alpha(color_of(p), p.opacity / 3)});
    }
    list.streak_batches.push_back(std::move(flames));
    list.plots.push_back(
        {"Flames alive", {"time (s)"}, {""}, {{"", palette(6), counts_.values()}}});
  }

  std::vector<Probe> probes() const override {
    return {population(), {"front", glm::degrees(front_), "°"}};
  }

 private:
  static Vec3 gravity_at(Vec3 position) { return -1.2 * glm::normalize(position); }
  static void fall(Particle& p, double dt) { drift(p, dt, gravity_at(p.position), Vec3{0}, 1000); }
  static double raggedness(Vec3 side) { return 1 + 0.07 * bumps(2.0 * side, 3); }

  std::vector<NamedForce> forces_on(const Particle& p) const override {
    return {{"gravity", p.mass * gravity_at(p.position)}};
  }

  /// Embers just behind the front, and seas and forests behind those.
  Surface scorched_globe() const {
    Surface globe = globe_;
    globe.second = {.color = rgb(0xff5a14), .glow = 1};
    for (std::size_t i = 0; i < globe.colors.size(); ++i) {
      const Vec3 up = glm::normalize(globe.mesh->positions[i]);
      const double height = glm::dot(up, impact_);
      const double behind =
          front_ * raggedness(glm::normalize(up - height * impact_)) - std::acos(height);
      globe.shares.push_back(static_cast<float>(std::exp(-behind * (behind > 0 ? 16 : -30))));
      if (behind < 0) continue;
      const Color forest = blend(rgb(0x3f9a48), rgb(0xc8c070), bumps(7.0 * up, 2));
      const Color living = blend(rgb(0x1858b8), forest, 14 * bumps(3.0 * up) - 1);
      globe.colors[i] = blend(rgb(0x281410), living, (behind - 0.12) / 0.15);
    }
    return globe;
  }

  Random random_;
  const double &rate_, &pace_, &speed_;
  bool emits_, ages_;
  Vec3 impact_ = glm::normalize(Vec3{-0.2, 0.62, 0.75});
  Surface globe_;
  Ageing ageing_{{{0, 1}, {0.3, 1.4}, {1, 0.6}},
                 {{0, 0.6}, {0.2, 1}, {1, 0}},
                 {{0, {1, 0.8, 0.4}},
                  {0.25, {1, 0.48, 0.12}},
                  {0.6, {0.95, 0.22, 0.06}},
                  {1, {0.6, 0.08, 0.08}}}};
  double front_ = 0.1, owed_ = 0;
  History<Vec2> counts_;
};

const bool registered = register_scene<Planet>("emitters/planet");

}  // namespace
}  // namespace plab::emitters
