// A stream of particles poured from above, on to a floor and whatever a scene stands on it.
#pragma once

#include <algorithm>
#include <array>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "integration.hpp"
#include "scene/scene.hpp"

namespace plab::integration {

inline std::optional<Hit> earlier(const std::optional<Hit>& a, const std::optional<Hit>& b) {
  return !a || (b && b->share < a->share) ? b : a;
}

class Pour : public Scene {
 public:
  void step(double time) override {
    constexpr std::size_t block = 256;
    parallel_for((grains_.size() + block - 1) / block, [&](std::size_t b) {
      for (std::size_t i = b * block; i < std::min((b + 1) * block, grains_.size()); ++i)
        move(i, time);
    });
    speeds_.add({time, mean_speed()});
  }

  void draw(DrawList& list) const override {
    Series spread{"", palette(6), {}};
    for (int bin = 0; bin < 20; ++bin) spread.points.emplace_back((bin + 0.5) / 4, 0);
    for (const Grain& grain : grains_) {
      if (grain.generation < 0) continue;
      const Vec3 x = grain.particle.position;
      list.sphere(x, radius_of(grain), color_of(grain), 0.3);
      const double bin = 4 * std::hypot(x.x, x.z);
      if (bin < 20 && x.y < 0.1) ++spread.points[static_cast<std::size_t>(bin)].y;
    }
    list.plots.push_back(
        {"Mean speed", {"time (s)"}, {"m/s"}, {{"", palette(1), speeds_.values()}}});
    list.plots.push_back(
        {"On the floor", {"distance from the middle (m)"}, {"particles"}, {spread}});
  }

  std::vector<Probe> probes() const override {
    const auto count = [&](auto is_counted) {
      return static_cast<double>(std::count_if(grains_.begin(), grains_.end(), is_counted));
    };
    return {{"particles", count([](const Grain& grain) { return grain.generation >= 0; })},
            {"mean_speed", mean_speed(), "m/s"},
            {"passed_through", count([](const Grain& grain) { return grain.trespassed; })}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (std::uint32_t id = 0; id < grains_.size(); ++id) {
      const Grain& grain = grains_[id];
      if (grain.generation < 0) continue;
      list.push_back({id, grain.particle.position, radius_of(grain), color_of(grain),
                      grain.particle.velocity});
    }
    return list;
  }

  /// A contact's force is its impulse, spread over the frame.
  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    const Grain& grain = grains_[id];
    Inspection inspection{{{"mass", mass, "kg"}, {"age", lifetime - grain.time_left, "s"}},
                          {{"gravity", {0, -g * mass, 0}}}};
    if (glm::length(grain.kick) > 1e-12)
      inspection.forces.push_back({"contact", mass * grain.kick / frame_seconds});
    return inspection;
  }

 protected:
  static constexpr double radius = 0.022;  // m, as drawn

  /// The spout wanders at most `wander` metres from the middle.
  Pour(Setup& setup, double wander)
      : seed_{setup.seed()},
        grains_(
            setup.integer({"count", 8000, 1, 200'000, "", "How many particles there are", true})),
        speed_{setup.live_number({"speed", 1, 0.1, 500, "m/s", "At the spout", true})},
        restitution_{setup.live_number({"restitution", 0.35, 0, 1, "", "Of every surface"})},
        friction_{setup.live_number({"friction", 0.2, 0, 2, "", "Coulomb's coefficient μ"})},
        wander_{wander} {}

  /// To be called once all parameters are declared. Until the floor is written, particles fall.
  void find_what_is_written(Setup& setup) {
    collides_ = setup.written([&] {
      glide({{0, 1, 0}, {0, -1, 0}}, 2, [](Vec3 from, Vec3 to) { return hit_plane({}, from, to); },
            {});
    });
  }

  /// The first hit on anything but the floor.
  virtual std::optional<Hit> first_hit(Vec3 from, Vec3 to) const = 0;
  /// Whether a point is where no particle can get without passing through a surface.
  virtual bool is_inside(Vec3 point) const = 0;

 private:
  static constexpr double lifetime = 4;  // s
  static constexpr double g = 9.81;      // m/s²
  static constexpr double mass = 0.01;   // kg. Only the inspection needs one.

  struct Grain {
    Particle particle;
    int generation = -1;  ///< Below zero until it is first born.
    double time_left = 0;
    bool trespassed = false;  ///< In any of its lives.
    Vec3 kick{0};             ///< The change of velocity by contacts in the last frame.
  };

  static double radius_of(const Grain& grain) {
    return radius * std::min(1.0, 2 * grain.time_left);
  }

  static Color color_of(const Grain& grain) {
    static const std::array stops{rgb(0xff2d8a), rgb(0xff7a1f), rgb(0xffe14d), rgb(0xffffff)};
    const double heat = std::fmin(glm::length(grain.particle.velocity) / 2, 2.999);
    const auto stop = static_cast<std::size_t>(heat);
    return blend(stops[stop], stops[stop + 1], heat - stop);
  }

  void move(std::size_t index, double time) {
    Grain& grain = grains_[index];
    const double lives = time / lifetime - static_cast<double>(index) / grains_.size();
    if (lives < 0) return;
    const auto generation = static_cast<int>(lives);
    grain.time_left = (generation + 1 - lives) * lifetime;
    double h = frame_seconds;
    if (generation != grain.generation) {
      h = lifetime - grain.time_left;
      grain.generation = generation;
      grain.particle = newborn(Random{seed_ + generation, index}, time - h);
    }

    // Semi-implicit Euler, with a glide in place of x + hv.
    Particle& particle = grain.particle;
    particle.velocity.y -= g * h;
    const Vec3 before = particle.velocity;
    const Obstacles obstacles = [this](Vec3 from, Vec3 to) {
      return earlier(hit_plane({{0, radius, 0}, {0, 1, 0}}, from, to), first_hit(from, to));
    };
    particle = collides_ ? glide(particle, h, obstacles, {restitution_, friction_})
                         : Particle{particle.position + h * particle.velocity, particle.velocity};
    grain.kick = particle.velocity - before;
    grain.trespassed = grain.trespassed || particle.position.y < 0 || is_inside(particle.position);
  }

  Particle newborn(Random random, double time) const {
    const double angle = random.uniform(0, 2 * pi);
    const double r = 0.3 * std::sqrt(random.uniform());
    const Vec3 spout{wander_ * std::sin(1.9 * time), 4.4, 0.25 * wander_ * std::sin(3.1 * time)};
    return {spout + r * Vec3{std::cos(angle), 0, std::sin(angle)}, {0, -speed_, 0}};
  }

  double mean_speed() const {
    double sum = 0;
    double count = 0;
    for (const Grain& grain : grains_) {
      if (grain.generation < 0) continue;
      sum += glm::length(grain.particle.velocity);
      ++count;
    }
    return count > 0 ? sum / count : 0;
  }

  std::uint64_t seed_;
  std::vector<Grain> grains_;
  const double& speed_;
  const double& restitution_;
  const double& friction_;
  double wander_;
  bool collides_ = false;
  History<Vec2> speeds_;
};

}  // namespace plab::integration
