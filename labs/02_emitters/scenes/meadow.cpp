// Grass and trees as the whole paths of particles, after Reeves and Blau (1985).
#include "chance.hpp"
#include "sheet.hpp"

namespace plab::emitters {
namespace {

double ground(Vec3 p) {
  return 0.25 * bumps(p / 7.0, 2) +
         glm::smoothstep(25.0, 130.0, glm::length(p)) * (7 + 7 * bumps(p / 50.0));
}

class Meadow : public Scene {
 public:
  explicit Meadow(Setup& setup)
      : random_{setup.seed()},
        wind_{setup.live_number({"wind", 1, -3, 3, "", "How hard it bends the plants"})} {
    const int blades = setup.integer({"blades", 7000, 0, 60'000, "", "Of grass"});
    depth_ = setup.integer({"depth", 4, 0, 5, "", "Branchings in a tree"});
    habit_ = {setup.integer({"branches", 5, 1, 6, "", "From each shoot"}), 0.4,
              declare_distribution(setup, {"angle", 0.75, 0.1, 1.5, "rad", "Of a branch"}, 0.3,
                                   Law::uniform),
              setup.number({"shrink", 0.64, 0.3, 0.85, "", "Of a branch against its parent"})};
    habit_.angle.high = pi;
    if (!setup.written([&] {
          in_ring(0, 1, random_);
          in_cone({0, 1, 0}, 1, random_);
          trail({}, 1);
        }))
      return;
    for (int i = 0; i < blades; ++i) sow();
    if (!setup.written([&] { grow({{Vec3{0}, {0, 1, 0}}, Vec3{0}}, habit_, 1, random_); }))
      depth_ = -1;
    plant({-0.8, 0, -2.5}, 3.6, rgb(0xffb0d0), rgb(0xfff0f4));
    plant({5, 0, -8}, 3.3, rgb(0x58a838), rgb(0xc8e060));
    plant({-7.5, 0, -9}, 3.1, rgb(0xf08828), rgb(0xffd050));
  }

  void step(double time) override { time_ = time; }

  void draw(DrawList& list) const override {
    list.backdrop = Backdrop::day;
    list.haze = 220;
    list.surfaces.push_back(land_);
    StreakBatch plants{Blend::cutout, 1, true, stems_};
    for (Streak& stem : plants.streaks) {
      stem.head = swayed(stem.head);
      stem.tail = swayed(stem.tail);
    }
    list.streak_batches.push_back(std::move(plants));
    Series gusts{"", palette(3), {}};
    for (int i = -60; i <= 0; ++i)
      gusts.points.emplace_back(time_ + i / 10.0, gust(Point{0}, time_ + i / 10.0));
    list.plots.push_back({"Wind in the middle", {"time (s)"}, {""}, {gusts}});
  }

  std::vector<Probe> probes() const override {
    return {{"shoots", static_cast<double>(shoots_.size())},
            {"segments", static_cast<double>(stems_.size())}};
  }

  /// A shoot is picked by its tip.
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> tips;
    for (const auto& [shoot, last] : shoots_) {
      tips.push_back({static_cast<std::uint32_t>(tips.size()), swayed(stems_[last].head), 0.04,
                      stems_[last].head_color, shoot.start.velocity + shoot.duration * shoot.bend});
    }
    return tips;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    const Shoot& shoot = shoots_.at(id).first;
    return {{{"level", static_cast<double>(shoot.level)},
             {"duration", shoot.duration, "s"},
             {"radius", shoot.radius, "m"}},
            {}};
  }

 private:
  double gust(Point p, double time) const {
    return wind_ * (0.6 + 0.5 * std::sin(1.9 * time - 0.7 * p.x + 0.4 * p.z));
  }

  /// The wind shears all space alike, so branches stay joined.
  Point swayed(Point p) const {
    const double height = std::max(0.0, p.y - 0.25 * bumps(Vec3{p.x, 0, p.z} / 7.0, 2));
    const double lean = 0.2 * height * height / (0.4 + height * height);
    return p + Point{lean * gust(p, time_), 0, 0};
  }

  void add(const Shoot& shoot, int segments, Color root, Color tip) {
    const std::vector<Knot> knots = trail(shoot, segments);
    for (std::size_t i = 1; i < knots.size(); ++i) {
      stems_.push_back(
          {knots[i].position, knots[i - 1].position, static_cast<float>(knots[i].radius),
           static_cast<float>(knots[i - 1].radius), blend(root, tip, 1.0 * i / segments),
           blend(root, tip, (i - 1.0) / segments)});
    }
    if (knots.size() > 1) shoots_.emplace_back(shoot, stems_.size() - 1);
  }

  void sow() {
    // On purpose, this crowds the centre, which is near the camera.
    const Vec2 spot = random_.uniform(0.35, 1) * in_ring(0, 13, random_);
    Vec3 foot{spot.x, 0, 0.8 * spot.y + 1.5};
    foot.y = ground(foot);
    const bool flower = random_.uniform() < 0.05;
    const Vec3 up = in_cone({0, 1, 0}, flower ? 0.15 : 0.45, random_);
    const double speed = flower ? 1.15 : random_.uniform(0.7, 1.2) + 0.2 * bumps(foot / 2.0, 2);
    const Color tip =
        blend(rgb(0x78c840), rgb(0xe0e070), random_.uniform() * (0.6 + bumps(foot / 3.0)));
    add({{foot, speed * up}, Vec3{up.x, -1.1, up.z}, 0.9, 0.014, flower ? 0.5 : 0.9}, 3,
        rgb(0x3c7c28), tip);
    if (!flower || stems_.empty()) return;
    const Color petal =
        rgb(std::array{0xff3828U, 0xffffffU, 0xffd820U, 0x9878ffU}[random_.bits() % 4]);
    const Point top = stems_.back().head;
    stems_.push_back({top + Point{0, 0.02F, 0}, top, 0.045F, 0.02F, petal, petal});
  }

  void plant(Vec3 foot, double speed, Color leaf, Color other_leaf) {
    foot.y = ground(foot) - 0.1;
    const Shoot trunk{{foot, {0.15, speed, 0}}, {0, -0.5, 0}, 1, 0.19, 0.6};
    for (const Shoot& shoot :
         depth_ < 0 ? std::vector{trunk} : grow(trunk, habit_, depth_, random_)) {
      add(shoot, shoot.level < 2 ? 4 : 1, rgb(0x7a5c48), rgb(0x7a5c48));
      if (shoot.level != depth_ || stems_.empty()) continue;
      const Streak twig = stems_.back();
      for (int i = 0; i < 4; ++i) {
        const Point stalk = glm::mix(twig.tail, twig.head, 0.25F * (i + 1.0F));
        const Color color = blend(leaf, other_leaf, random_.uniform());
        stems_.push_back({stalk + Point{0.17 * in_cone({0, 1, 0}, 2.2, random_)}, stalk, 0.05F,
                          0.02F, color, color});
      }
    }
  }

  Random random_;
  const double& wind_;
  int depth_ = 0;
  Habit habit_;
  Surface land_ = land(300, ground, [](Vec3 p) {
    return blend(rgb(0x487c2c), rgb(0x88a840), 0.4 + 0.5 * bumps(p / 9.0));
  });
  std::vector<Streak> stems_;
  std::vector<std::pair<Shoot, std::size_t>> shoots_;  ///< Each with the index of its last stem.
  double time_ = 0;
};

const bool registered = register_scene<Meadow>("emitters/meadow");

}  // namespace
}  // namespace plab::emitters
