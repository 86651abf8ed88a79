// A fountain of bouncing drops. simulation/drops.hpp computes them, and this file draws them.
#include <algorithm>
#include <array>
#include <numeric>

#include "simulation/drops.hpp"

namespace plab::bouncing {
namespace {

class Fountain : public Scene {
 public:
  explicit Fountain(Setup& setup) : drops_{setup} {}

  void step(double time) override {
    time_ = time;
    for (int index = 0; index < std::min(drops_.count, 2); ++index) {
      if (const auto drop = drops_.at(index, time))
        followed_[index].add({time, drop->now.position.y});
    }
  }

  void draw(DrawList& list) const override {
    list.sphere_shadows = false;  // The shadows are the student's.
    draw_spouts(list);
    for (const Drop& drop : drops_.all_at(time_)) {
      list.sphere(drop.now.position, drop.radius, color_of(drop), 0.45);
      drops_.flight.draw_shadow(list, drop.now.position, drop.radius, 0.035);
    }
    list.plots.push_back({"Two of the drops",
                          {"time (s)"},
                          {"height (m)"},
                          {{"middle", palette(1), followed_[0].values()},
                           {"ring", palette(6), followed_[1].values()}}});
  }

  std::vector<Probe> probes() const override {
    std::vector<double> heights;
    for (const Drop& drop : drops_.all_at(time_)) heights.push_back(drop.now.position.y);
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
    for (const Drop& drop : drops_.all_at(time_)) {
      list.push_back(
          {drop.index, drop.now.position, drop.radius, color_of(drop), drop.now.velocity});
    }
    return list;
  }

  /// Also draws the drop's whole path since its birth, which a closed form makes easy.
  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const Drop drop = drops_.at(static_cast<int>(id), time_).value();
    std::vector<Vec3> path;
    for (int i = 0; i <= 200; ++i) {
      path.push_back(drops_.state_after(drop.start, drop.life.age * i / 200).position);
    }
    list.path(path, palette(5), 2.5);
    return {{{"mass", 1, "kg"},
             {"age", drop.life.age, "s"},
             {"generation", static_cast<double>(drop.life.generation)}},
            drops_.bounce.forces(drop.now, drops_.radius)};
  }

 private:
  Color color_of(const Drop& drop) const {
    const double share_of_life = std::isfinite(drop.life.age) ? drop.life.age / drops_.lifetime : 0;
    const std::array ribbon{rgb(0xf2ffff), rgb(0x2fe0ff), rgb(0x2a6cff), rgb(0xa040ff)};
    const std::array arch{rgb(0xfff6a0), rgb(0xffa412), rgb(0xff4a2a), rgb(0xe8208a)};
    const auto& stops = drop.index % 2 == 0 ? ribbon : arch;
    const double along = std::clamp(share_of_life * 4.5, 0.0, 2.999);
    const auto stop = static_cast<std::size_t>(along);
    return blend(stops[stop], stops[stop + 1], along - stop);
  }

  Drops drops_;
  double time_ = 0;
  std::array<History<Vec2>, 2> followed_;
};

const bool registered = register_scene<Fountain>("bouncing/fountain");

}  // namespace
}  // namespace plab::bouncing
