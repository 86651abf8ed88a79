// One boid in a crowd that is led along fixed paths: whom it sees, and what each rule asks of it.
#include "troop.hpp"

namespace plab::boids {
namespace {

class SensesScene : public Scene {
 public:
  explicit SensesScene(Setup& setup)
      : dials_{setup, {{3, 4.2, 12}, {1.2, 2.5, 1.6}, {}, 10}, false}, skills_{setup} {
    Random random{setup.seed()};
    for (int i = 0; i < 42; ++i) {  // A sunflower's spiral keeps them apart.
      const double out = 0.85 * std::sqrt(i + 0.8);
      homes_.emplace_back(out * std::cos(2.4 * i), random.uniform(0, 2), out * std::sin(2.4 * i));
    }
    SensesScene::step(0);
  }

  void step(double time) override {
    time_ = time;
    const Vec3 way{std::cos(0.3 * time), 0, -std::sin(0.3 * time)};
    crowd_ = {{hand_.value_or(Vec3{0, 0.3, 0}), way, 0.6}};
    for (const Vec3& home : homes_) {
      const double angle = 0.7 * time + home.y + 1;
      crowd_.push_back({{home.x + 0.6 * std::sin(angle), 0.3, home.z - 0.6 * std::cos(angle)},
                        {std::cos(angle), 0, std::sin(angle)},
                        0.42});
    }
    if (skills_.sight) seen_ = seen_by(crowd_, 0, dials_.species().senses);
    DrawList unused;
    urges_ = read_mind(unused, crowd_, 0, dials_.species(), skills_, 1, true).forces;
    for (std::size_t k = 0; k < urges_.size(); ++k)
      sizes_[k].add({time, glm::length(urges_[k].force)});
  }

  void draw(DrawList& list) const override {
    const std::size_t first = gull_.open(list);
    for (const Tracked& bird : tracked()) {
      Flipbook::add(list, first, 1.2 * time_ + quirk(bird.id),
                    skills_.place(crowd_[bird.id], 2 * bird.radius, bird.color));
    }
    read_mind(list, crowd_, 0, dials_.species(), skills_, 1, true);
    Plot plot{"What each rule asks", {"time (s)"}, {"acceleration (m/s²)"}};
    for (std::size_t k = 0; k < urges_.size(); ++k) {
      const Vec3 foot = crowd_[0].position + Vec3{0, 0.2, 0};
      list.arrow(foot, urges_[k].force, palette(k + 1), 0.055);
      list.labels.push_back({foot + 1.15 * urges_[k].force, urges_[k].name, palette(k + 1)});
      plot.series.push_back({urges_[k].name, palette(k + 1), sizes_[k].values()});
    }
    if (!urges_.empty()) list.plots.push_back(plot);
  }

  std::vector<Probe> probes() const override {
    return {{"neighbours", static_cast<double>(seen_.size())}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> all;
    for (std::uint32_t i = 0; i < crowd_.size(); ++i) {
      const bool seen = std::find(seen_.begin(), seen_.end(), i) != seen_.end();
      const Color color = i == 0 ? palette(5) : seen ? palette(0) : rgb(0x8890a8);
      all.push_back({i, crowd_[i].position, i == 0 ? 0.55 : 0.4, color, velocity_of(crowd_[i])});
    }
    return all;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    Inspection mind = read_mind(list, crowd_, id, dials_.species(), skills_, 1, true);
    mind.draggable = id == 0;
    return mind;
  }

  void drag(std::uint32_t /*id*/, Vec3 place) override {
    hand_ = glm::clamp(place, Vec3{-7, 0.3, -7}, Vec3{7, 0.3, 7});
  }

 private:
  Dials dials_;
  Skills skills_;
  std::vector<Vec3> homes_;  ///< The middle of each one's circle, with its phase in place of y.
  std::vector<Boid> crowd_;
  std::vector<std::size_t> seen_;
  std::vector<NamedForce> urges_;
  std::array<History<Vec2>, 3> sizes_;
  std::optional<Vec3> hand_;
  double time_ = 0;
  Flipbook gull_{[this](double phase) { return bird(phase, skills_.flapping, true); },
                 {Color{1}, {}, 0.1F, 0, 0.3F}};
};

const bool registered = register_scene<SensesScene>("boids/senses");

}  // namespace
}  // namespace plab::boids
