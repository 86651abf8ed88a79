// Starlings over a lake at dusk, with a falcon. Each follows its seven nearest neighbours, as
// Ballerini and others (2008) found that real ones do.
#include "hunter.hpp"
#include "panorama.hpp"

namespace plab::boids {
namespace {

struct Roost {
  explicit Roost(Setup& setup)
      : count{setup.integer({"birds", 7000, 1, 20'000, "", "In the flock"})},
        fear{setup.live_number({"fear", 30, 0, 60, "m/s²", "Of the falcon"})},
        dials{setup, {{2.2, 5.2, 7}, {5, 6, 3}, {8, 13, 2.5, 0.06}, 45}} {}
  int count;
  const double& fear;
  Dials dials;
};

class Murmuration : private Roost, public Troop {
 public:
  explicit Murmuration(Setup& setup)
      : Roost{setup},
        Troop{setup, dials, Skills{setup}, {1.05, 0.08}},
        hunts_{Hunter::can_hunt(setup, skills_)} {
    release(count, {-10, 27, 0}, std::cbrt(count / 5000.0) * Vec3{32, 7, 15}, {1, 0, 0.2});
    for (int i = 0; i < 420; ++i) {
      const double x = (i % 3 == 0 ? 1 : -1) * (15 - 11 * std::sqrt(random_.uniform()));
      reeds_.emplace_back(x, (0.9 + 0.17 * std::abs(x)) * random_.uniform(0.6, 1.15),
                          random_.uniform(91, 97));
    }
  }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::dusk;
    list.bloom = 0.5;
    list.surfaces.push_back(lake_);
    draw_flock(list, starling_, 6, 9.81, [this](std::size_t i) {
      return blend(rgb(0x0c0a12), rgb(0x382840), 0.3 - flock_[i].position.z / 110);
    });
    if (hunts_) {
      const Vec3 turning = (velocity_of(falcon_.now) - velocity_of(falcon_.before)) / dt;
      Flipbook::add(list, starling_.open(list), 3 * time_,
                    skills_.place(between(falcon_.before, falcon_.now), 2.6, rgb(0x14101c),
                                  {turning.x, 0, turning.z}, 20));
    }
    draw_reeds(list);
  }

 private:
  /// A bird turns back when the flock leaves the roost, or when it strays far from the flock. The
  /// height that it likes rises and falls from place to place, which folds the flock into sheets.
  Errand errand(const Boid& boid) const override {
    const Vec3 p = boid.position;
    const Vec3 felt = glm::mix(p, centre_, 0.75);
    const double height =
        28 + 9 * std::sin(p.x / 15 + 0.35 * time_) + 7 * std::sin(p.z / 10 - 0.5 * time_);
    Errand asked{{0, 3 * std::max(8 - p.y, 0.0), 0},
                 7.0 * homing({felt.x, 0, 1.3 * felt.z}, Vec3{0}, 11)};
    asked.casual.y = 1.2 * (height - p.y) - velocity_of(boid).y;
    asked.casual += 5.5 * homing(p, centre_, 23);
    if (hunts_) asked.urgent += fear * flee(boid, falcon_.now, 0.5, 8);
    return asked;
  }

  void step_world() override {
    centre_ = centre_of(flock_);
    if (hunts_) falcon_.chase(flock_, time_, random_);
  }

  void draw_reeds(DrawList& list) const {
    StreakBatch stems{Blend::cutout};
    const Color ink = rgb(0x140e1a);
    for (std::size_t i = 0; i < reeds_.size(); ++i) {
      const Vec3 reed = reeds_[i];
      const double lean = 0.3 * quirk(i) - 0.06 + 0.03 * std::sin(1.3 * time_ + reed.x);
      const auto at = [&](double s) {
        return Vec3{reed.x + lean * reed.y * s * s, reed.y * s, reed.z};
      };
      for (const double s : {0.0, 0.25, 0.5, 0.75}) {
        stems.streaks.push_back({at(s + 0.25), at(s), 0.008F, 0.01F, ink, ink});
      }
      stems.streaks.push_back({at(1.12), at(1), 0.006F, 0.028F, ink, ink});
      const Vec3 fork = at(0.4 + 0.4 * quirk(i + 1));
      stems.streaks.push_back(
          {fork + Vec3{2 * lean - 0.15, 0.4, 0}, fork, 0.002F, 0.016F, ink, ink});
    }
    list.streak_batches.push_back(std::move(stems));
  }

  bool hunts_;
  Vec3 centre_{0};
  Hunter falcon_{{{60, 40, -20}, {-1, 0, 0}, 19}, 1.1, 16};
  Flipbook starling_{[this](double phase) { return bird(phase, skills_.flapping, false); },
                     {Color{1}, {}, 0, 0, 0.8F}};
  Surface lake_ = evening_lake();
  std::vector<Vec3> reeds_;  ///< The top of each, in still air.
};

const bool registered = register_scene<Murmuration>("boids/murmuration");

}  // namespace
}  // namespace plab::boids
