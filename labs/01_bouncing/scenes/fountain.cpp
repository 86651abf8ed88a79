// A fountain in which no drop is stored: each frame works every drop out from its number and the
// time.
#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "flight.hpp"
#include "geometry/models.hpp"

namespace plab::bouncing {
namespace {

constexpr int arches = 10;
constexpr double ring_radius = 3.4;   // m
constexpr double spout_height = 0.5;  // m

Vec3 on_circle(double angle, double radius, double y) {
  return {radius * std::cos(angle), y, radius * std::sin(angle)};
}

class Fountain : public Scene {
 public:
  explicit Fountain(Setup& setup)
      : seed_{setup.seed()},
        count_{setup.integer({"count", 4000, 1, 200'000, "", "How many drops there are", true})},
        speed_{setup.live_number({"speed", 9, 1, 15, "m/s", "Of the middle jet"})},
        bounce_{setup, 0.55, 0.85},
        lifetime_{setup.live_number(
            {"lifetime", 4, 0.5, 12, "s", "From one birth of a drop to its next"})},
        radius_{setup.live_number({"radius", 0.045, 0.01, 0.2, "m", "Of a drop"})},
        flight_{setup},
        aims_{setup.written([] { launch_velocity(Vec3{0}, Vec3{1}, Vec3{0}, 1); })},
        lives_{setup.written([] { life_at(first_birth(0, 1, 1), 1, 0.5); })},
        fades_{setup.written([] { presence(0.5, 1, 0.1); })} {
    place_drops(0);
  }

  void step(double time) override {
    place_drops(time);
    highest_.add({time, highest()});
    mean_.add({time, mean_height()});
  }

  void draw(DrawList& list) const override {
    list.sphere_shadows = false;  // The shadows are the student's.
    const Color stone = rgb(0xe8e2d4);
    list.models.push_back({spout_, stone});
    for (int arch = 0; arch < arches; ++arch) {
      glm::mat4 small{0.45F};
      small[3] = glm::vec4{on_circle(2 * pi * arch / arches, ring_radius, 0), 1};
      list.models.push_back({spout_, stone, small});
    }
    for (const Drop& drop : drops_) {
      list.sphere(drop.position, drop.radius, drop.color, 0.25);
      flight_.draw_shadow(list, drop.position, drop.radius, 0.04);
    }
    list.plots.push_back(
        {"Height of the drops",
         {"time (s)"},
         {"height (m)"},
         {{"highest", palette(1), highest_.values()}, {"mean", palette(6), mean_.values()}}});
  }

  std::vector<Probe> probes() const override {
    return {{"particles", static_cast<double>(drops_.size())},
            {"max_height", highest(), "m"},
            {"mean_height", mean_height(), "m"},
            {"min_height", lowest(), "m"}};
  }

 private:
  struct Drop {
    Vec3 position;
    double radius;
    Color color;
  };

  /// Half of the drops leave the middle spout, and the others arch in from the ring.
  State launch(int index, int generation) const {
    Random random{seed_ + generation, static_cast<std::uint64_t>(index)};
    if (index % 2 == 0) {
      const Vec3 sideways = on_circle(random.uniform(0, 2 * pi), random.uniform(0.02, 0.15), 0);
      return {{0, spout_height + radius_, 0},
              speed_ * (sideways + Vec3{0, random.uniform(0.85, 1), 0})};
    }
    const int arch = index / 2 % arches;
    const double angle = 2 * pi * arch / arches;
    const Vec3 from = on_circle(angle, ring_radius, 0.45 * spout_height + radius_);
    const Vec3 to = on_circle(angle + 0.9, 2.2, radius_) + random.uniform(Vec3{-0.09}, Vec3{0.09});
    return {from, aims_ ? launch_velocity(from, to, {0, -bounce_.gravity, 0}, 1.3) : Vec3{0}};
  }

  static Color color_of(int index, double share_of_life) {
    const std::array jet{rgb(0xeaffff), rgb(0x35c8ff), rgb(0x2a6cff), rgb(0x9a4dff)};
    const std::array arch{rgb(0xfff07a), rgb(0xff9a1f), rgb(0xff4a4a), rgb(0xe0309a)};
    const auto& stops = index % 2 == 0 ? jet : arch;
    const double along = std::clamp(share_of_life * 4, 0.0, 2.999);
    const auto stop = static_cast<std::size_t>(along);
    return blend(stops[stop], stops[stop + 1], along - stop);
  }

  void place_drops(double time) {
    drops_.clear();
    const Ball ball{radius_, bounce_.restitution, bounce_.slip};
    for (int index = 0; index < count_; ++index) {
      // Until lifetimes are written, all the drops leave at once, and only once.
      const std::optional<Life> life =
          lives_ ? life_at(first_birth(index, count_, lifetime_), lifetime_, time) : Life{0, time};
      if (!life) continue;
      const State state =
          flight_.at(launch(index, life->generation), ball, bounce_.gravity, life->age);
      const double size = fades_ && lives_ ? presence(life->age, lifetime_, lifetime_ / 4) : 1;
      const double aged = std::isfinite(life->age) ? life->age / lifetime_ : 0;
      drops_.push_back({state.position, radius_ * size, color_of(index, aged)});
    }
  }

  static bool is_lower(const Drop& a, const Drop& b) { return a.position.y < b.position.y; }
  double highest() const {
    return drops_.empty() ? 0
                          : std::max_element(drops_.begin(), drops_.end(), is_lower)->position.y;
  }
  double lowest() const {
    return drops_.empty() ? 0
                          : std::min_element(drops_.begin(), drops_.end(), is_lower)->position.y;
  }
  double mean_height() const {
    double sum = 0;
    for (const Drop& drop : drops_) sum += drop.position.y;
    return drops_.empty() ? 0 : sum / drops_.size();
  }

  std::uint64_t seed_;
  int count_;
  const double& speed_;
  BounceParameters bounce_;
  const double& lifetime_;
  const double& radius_;
  Flight flight_;
  bool aims_, lives_, fades_;
  std::shared_ptr<const Mesh> spout_ = std::make_shared<Mesh>(lathe_mesh({{0.34, 0},
                                                                          {0.34, 0.06},
                                                                          {0.34, 0.06},
                                                                          {0.2, 0.1},
                                                                          {0.11, 0.2},
                                                                          {0.09, 0.34},
                                                                          {0.13, 0.46},
                                                                          {0.17, spout_height},
                                                                          {0.17, spout_height},
                                                                          {0, spout_height}},
                                                                         24));
  std::vector<Drop> drops_;
  History<Vec2> highest_, mean_;
};

const bool registered = register_scene<Fountain>("bouncing/fountain");

}  // namespace
}  // namespace plab::bouncing
