// A fountain in which no drop is stored: each frame works every drop out from its number and the
// time.
#include <algorithm>
#include <array>
#include <numeric>

#include "core/random.hpp"
#include "flight.hpp"
#include "geometry/models.hpp"

namespace plab::bouncing {
namespace {

constexpr int ribbons = 6;
constexpr int arches = 14;
constexpr double ring_radius = 2.1;   // m
constexpr float ring_scale = 0.4F;    // Of a spout in the ring, against the middle one.
constexpr double spout_height = 0.5;  // m

Vec3 on_circle(double angle, double radius, double y) {
  return {radius * std::cos(angle), y, radius * std::sin(angle)};
}

Mesh spout_mesh() {
  const double top = spout_height;
  const std::vector<Vec2> profile{{0.34, 0},   {0.34, 0.06}, {0.34, 0.06}, {0.2, 0.1},
                                  {0.11, 0.2}, {0.09, 0.34}, {0.13, 0.46}, {0.17, top},
                                  {0.17, top}, {0, top}};
  return lathe_mesh(profile, 24);
}

class Fountain : public Scene {
 public:
  explicit Fountain(Setup& setup)
      : seed_{setup.seed()},
        count_{setup.integer({"count", 5000, 1, 200'000, "", "How many drops there are", true})},
        speed_{setup.live_number({"speed", 10, 1, 15, "m/s", "Of the middle jet"})},
        bounce_{setup, 0.6, 0.8},
        lifetime_{setup.live_number(
            {"lifetime", 3.6, 0.5, 12, "s", "From one birth of a drop to its next"})},
        radius_{setup.live_number({"radius", 0.044, 0.01, 0.2, "m", "Of a drop"})},
        flight_{setup},
        aims_{setup.written([] { launch_velocity(Vec3{0}, Vec3{1}, Vec3{0}, 1); })},
        lives_{setup.written([] { life_at(first_birth(0, 1, 1), 1, 0.5); })},
        fades_{setup.written([] { presence(0.5, 1, 0.1); })} {}

  void step(double time) override {
    time_ = time;
    for (int index = 0; index < std::min(count_, 2); ++index) {
      if (const auto drop = drop_now(index)) followed_[index].add({time, drop->position.y});
    }
  }

  void draw(DrawList& list) const override {
    list.sphere_shadows = false;  // The shadows are the student's.
    const Color stone = rgb(0xe8e2d4);
    list.models.push_back({spout_, stone});
    for (int arch = 0; arch < arches; ++arch) {
      glm::mat4 small{ring_scale};
      small[3] = glm::vec4{on_circle(2 * pi * arch / arches, ring_radius, 0), 1};
      list.models.push_back({spout_, stone, small});
    }
    for (const Drop& drop : drops_now()) {
      list.sphere(drop.position, drop.radius, drop.color, 0.45);
      flight_.draw_shadow(list, drop.position, drop.radius, 0.035);
    }
    list.plots.push_back({"Two of the drops",
                          {"time (s)"},
                          {"height (m)"},
                          {{"middle", palette(1), followed_[0].values()},
                           {"ring", palette(6), followed_[1].values()}}});
  }

  std::vector<Probe> probes() const override {
    std::vector<double> heights;
    for (const Drop& drop : drops_now()) heights.push_back(drop.position.y);
    const auto particles = static_cast<double>(heights.size());
    if (heights.empty()) heights.push_back(0);
    const auto [lowest, highest] = std::minmax_element(heights.begin(), heights.end());
    return {
        {"particles", particles},
        {"max_height", *highest, "m"},
        {"mean_height", std::accumulate(heights.begin(), heights.end(), 0.0) / heights.size(), "m"},
        {"min_height", *lowest, "m"}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const Drop& drop : drops_now()) {
      list.push_back({drop.index, drop.position, drop.radius, drop.color, drop.velocity});
    }
    return list;
  }

  /// With its whole path since its birth: a closed form knows that too.
  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const Drop drop = drop_now(static_cast<int>(id)).value();
    std::vector<Vec3> path;
    for (int i = 0; i <= 200; ++i) {
      path.push_back(
          flight_.at(drop.start, ball(), bounce_.gravity, drop.life.age * i / 200).position);
    }
    list.path(path, palette(5), 2.5);
    return {{{"mass", 1, "kg"},
             {"age", drop.life.age, "s"},
             {"generation", static_cast<double>(drop.life.generation)}},
            bounce_.forces({drop.position, drop.velocity}, radius_)};
  }

 private:
  struct Drop {
    std::uint32_t index;
    Vec3 position, velocity;
    double radius;
    Color color;
    State start;
    Life life;
  };

  Ball ball() const { return {radius_, bounce_.restitution, bounce_.slip}; }

  /// Even drops leave the middle spout, and odd ones the ring. Every nozzle moves, so a drop's
  /// throw depends on when it was `born`.
  State launch(int index, double born, Random& random) const {
    const Vec3 scatter = random.uniform(Vec3{-1}, Vec3{1});
    if (index % 2 == 0) {
      // Ribbons from a turning head that opens and closes.
      const double angle = 2 * pi * (index / 2 % ribbons) / ribbons + 3.4 * born;
      const double tilt = 0.115 - 0.03 * std::cos(1.1 * born);
      const double speed = lives_ ? speed_ : speed_ * random.uniform(0.5, 1);
      return {{0, spout_height + radius_, 0},
              speed * (on_circle(angle, tilt, 1) + 0.003 * scatter)};
    }
    // Arches, each aimed at a spot on the floor, with a wave that runs round them.
    const double angle = 2 * pi * (index / 2 % arches) / arches;
    const double wave = std::sin(1.5 * born + 2 * angle);
    const Vec3 from = on_circle(angle, ring_radius, ring_scale * spout_height + radius_);
    const Vec3 to =
        on_circle(angle + 0.3 + 0.05 * wave, ring_radius + 0.85, radius_) + 0.012 * scatter;
    return {from, aims_ ? launch_velocity(from, to, {0, -bounce_.gravity, 0}, 1.15) : Vec3{0}};
  }

  static Color color_of(int index, double share_of_life) {
    const std::array ribbon{rgb(0xf2ffff), rgb(0x2fe0ff), rgb(0x2a6cff), rgb(0xa040ff)};
    const std::array arch{rgb(0xfff6a0), rgb(0xffa412), rgb(0xff4a2a), rgb(0xe8208a)};
    const auto& stops = index % 2 == 0 ? ribbon : arch;
    const double along = std::clamp(share_of_life * 4.5, 0.0, 2.999);
    const auto stop = static_cast<std::size_t>(along);
    return blend(stops[stop], stops[stop + 1], along - stop);
  }

  /// Nothing if this drop is not born yet.
  std::optional<Drop> drop_now(int index) const {
    // Until lifetimes are written, all the drops leave at once, in bursts.
    const std::optional<Life> life =
        lives_ ? life_at(first_birth(index, count_, lifetime_), lifetime_, time_)
               : Life{0, std::fmod(time_, lifetime_)};
    if (!life) return std::nullopt;
    Random random{seed_ + life->generation, static_cast<std::uint64_t>(index)};
    const double born = lives_ ? time_ - life->age : random.uniform(0, lifetime_);
    const State start = launch(index, born, random);
    const State state = flight_.at(start, ball(), bounce_.gravity, life->age);
    const double size = fades_ && lives_ ? presence(life->age, lifetime_, lifetime_ / 3) : 1;
    const double aged = std::isfinite(life->age) ? life->age / lifetime_ : 0;
    return Drop{static_cast<std::uint32_t>(index),
                state.position,
                state.velocity,
                radius_ * size,
                color_of(index, aged),
                start,
                *life};
  }

  std::vector<Drop> drops_now() const {
    std::vector<Drop> drops;
    for (int index = 0; index < count_; ++index) {
      if (const auto drop = drop_now(index)) drops.push_back(*drop);
    }
    return drops;
  }

  std::uint64_t seed_;
  int count_;
  const double& speed_;
  BounceParameters bounce_;
  const double& lifetime_;
  const double& radius_;
  Flight flight_;
  bool aims_, lives_, fades_;
  std::shared_ptr<const Mesh> spout_ = std::make_shared<Mesh>(spout_mesh());
  double time_ = 0;
  std::array<History<Vec2>, 2> followed_;
};

const bool registered = register_scene<Fountain>("bouncing/fountain");

}  // namespace
}  // namespace plab::bouncing
