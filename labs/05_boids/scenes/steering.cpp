// Three birds chase one lure. They differ only in how fast they can turn.
#include "troop.hpp"

namespace plab::boids {
namespace {

class Steering : public Scene {
 public:
  explicit Steering(Setup& setup)
      : speed_{setup.live_number({"speed", 3, 0.5, 6, "m/s", "It never changes in flight"})},
        turn_rate_{setup.live_number({"turn_rate", 1, 0.1, 4, "rad/s", "Of the slowest to turn"})},
        whim_{setup.live_number({"whim", 0, 0, 2, "rad/√s", "Chance in their course"})},
        skills_{setup},
        random_{setup.seed()} {
    for (std::size_t i = 0; i < 3; ++i) chasers_[i].boid = {{-5, 0.6, 2.0 + i}, {0, 0, -1}, speed_};
  }

  void step(double time) override {
    time_ = time;
    const double corner = 2.4 * std::floor(time / 5);
    lure_ = hand_.value_or(Vec3{2.2 * std::cos(corner), 0.6, 2.2 * std::sin(corner)});
    for (std::size_t i = 0; i < 3; ++i) {
      Chaser& chaser = chasers_[i];
      const Boid old = chaser.boid;
      // This acceleration asks for a velocity straight at the lure.
      const Vec3 pull = (lure_ - old.position - velocity_of(old)) / frame_seconds;
      chaser.boid = skills_.motion ? advance(old, pull, {speed_, speed_, rate(i), whim_},
                                             frame_seconds, random_)
                                   : idle(old, frame_seconds);
      chaser.boid.position.y = std::max(chaser.boid.position.y, 0.2);
      chaser.felt =
          glm::mix(chaser.felt, (velocity_of(chaser.boid) - velocity_of(old)) / frame_seconds, 0.1);
      chaser.turning =
          2 * std::asin(std::min(glm::distance(old.heading, chaser.boid.heading) / 2, 1.0)) /
          frame_seconds;
      if (chaser.turning < 1e-9) chaser.turning = 0;
      chaser.trail.add(chaser.boid.position);
      chaser.rates.add({time, chaser.turning});
    }
  }

  void draw(DrawList& list) const override {
    list.sphere(lure_, 0.18, palette(5), 0.8);
    const std::size_t first = gull_.open(list);
    Plot plot{"Rate of turn", {"time (s)"}, {"rad/s"}};
    for (std::size_t i = 0; i < 3; ++i) {
      const Chaser& chaser = chasers_[i];
      Flipbook::add(list, first, 2 * time_ + quirk(i),
                    skills_.place(chaser.boid, 1.4, palette(i), chaser.felt, 9.81));
      const std::vector<Vec3>& trail = chaser.trail.values();
      for (std::size_t k = 1; k < trail.size(); ++k) {
        list.line(trail[k - 1], trail[k],
                  blend(rgb(0x404858), palette(i), 0.2 + 1.0 * k / trail.size()), 3);
      }
      plot.series.push_back({"", palette(i), chaser.rates.values()});
    }
    list.plots.push_back(plot);
  }

  std::vector<Probe> probes() const override {
    return {{"slow_turn", chasers_[0].turning, "rad/s"},
            {"middle_turn", chasers_[1].turning, "rad/s"},
            {"quick_turn", chasers_[2].turning, "rad/s"}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all;
    for (std::uint32_t i = 0; i < 3; ++i) {
      all.push_back({i, chasers_[i].boid.position, 0.5, palette(i), velocity_of(chasers_[i].boid)});
    }
    all.push_back({3, lure_, 0.18, palette(5)});
    return all;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    if (id == 3) return {{}, {}, true};
    return {{{"mass", 1, "kg"}, {"tightest radius", speed_ / rate(id), "m"}},
            {{"turning", chasers_.at(id).felt}}};
  }

  void drag(std::uint32_t /*id*/, Vec3 place) override {
    hand_ = glm::clamp(place, Vec3{-8, 0.6, -8}, Vec3{8, 0.6, 8});
  }

 private:
  struct Chaser {
    Boid boid;
    Vec3 felt{0};        ///< Its acceleration, smoothed, in m/s².
    double turning = 0;  ///< rad/s
    History<Vec3> trail{480};
    History<Vec2> rates{600};
  };

  double rate(std::size_t i) const { return turn_rate_ * (1U << i); }

  const double &speed_, &turn_rate_, &whim_;
  Skills skills_;
  Random random_;
  std::array<Chaser, 3> chasers_;
  Vec3 lure_{2.2, 0.6, 0};
  std::optional<Vec3> hand_;
  double time_ = 0;
  Flipbook gull_{[this](double phase) { return bird(phase, skills_.flapping, true); },
                 {Color{1}, {}, 0.1F, 0, 0.3F}};
};

const bool registered = register_scene<Steering>("boids/steering");

}  // namespace
}  // namespace plab::boids
