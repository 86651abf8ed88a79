// The warm-up's three functions, on a few points that drift about.
#include <fmt/format.h>

#include "bouncing.hpp"
#include "scene/scene.hpp"

namespace plab::bouncing {
namespace {

class Vectors : public Scene {
 public:
  explicit Vectors(Setup& setup)
      : count_{setup.integer({"count", 4, 2, 8, "", "How many points there are"})},
        beads_{setup.integer({"beads", 9, 1, 40, "", "How many beads lie between two points"})},
        has_speed_{setup.is_written(speed)},
        has_between_{setup.is_written(point_between)},
        has_centre_{setup.is_written(centre_of)} {}

  void step(double time) override {
    time_ = time;
    if (has_speed_) speeds_.add({time, speed(velocity(0))});
  }

  void draw(DrawList& list) const override {
    const std::vector<Vec3> all = points();
    for (int i = 0; i < count_; ++i) {
      list.sphere(all[i], 0.17, palette(i));
      list.arrow(all[i], 0.8 * velocity(i), palette(i), 0.028);
      if (has_speed_) {
        list.labels.push_back(
            {all[i] + Vec3{0, 0.25, 0}, fmt::format("{:.2f} m/s", speed(velocity(i))), palette(5)});
      }
      const int next = (i + 1) % count_;
      for (int bead = 1; has_between_ && bead <= beads_; ++bead) {
        const double share = bead / (beads_ + 1.0);
        list.sphere(point_between(all[i], all[next], share), 0.06,
                    blend(palette(i), palette(next), share));
      }
    }
    if (has_centre_) {
      const Vec3 centre = centre_of(all);
      for (const Vec3& point : all) list.line(centre, point, with_alpha(palette(5), 0.5), 1.5);
      list.sphere(centre, 0.12, palette(5), 0.8);
      list.labels.push_back({centre + Vec3{0, 0.18, 0}, "centre", palette(5)});
    }
    list.plots.push_back({"Speed of the red point",
                          {"time (s)"},
                          {"speed (m/s)"},
                          {{"", palette(0), speeds_.values()}}});
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> list;
    if (has_speed_) list.push_back({"speed", speed(velocity(0)), "m/s"});
    if (has_centre_) list.push_back({"centre_height", centre_of(points()).y, "m"});
    return list;
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    list.reserve(count_);
    for (int i = 0; i < count_; ++i) {
      list.push_back(
          {static_cast<std::uint32_t>(i), position(i, time_), 0.17, palette(i), velocity(i)});
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    if (!has_speed_) return {};
    return {{{"speed", speed(velocity(static_cast<int>(id))), "m/s"}}, {}};
  }

 private:
  Vec3 position(int i, double t) const {
    const double angle = 2 * pi * i / count_ + 0.4 * t;
    return {1.7 * std::cos(angle), 1.2 + 0.6 * std::sin((1 + 0.3 * i) * t + 2 * i),
            1.7 * std::sin(angle)};
  }
  Vec3 velocity(int i) const {
    return (position(i, time_ + 1e-4) - position(i, time_ - 1e-4)) / 2e-4;
  }
  std::vector<Vec3> points() const {
    std::vector<Vec3> all(count_);
    for (int i = 0; i < count_; ++i) all[i] = position(i, time_);
    return all;
  }

  int count_, beads_;
  bool has_speed_, has_between_, has_centre_;
  double time_ = 0;
  History<Vec2> speeds_;
};

const bool registered = register_scene<Vectors>("bouncing/vectors");

}  // namespace
}  // namespace plab::bouncing
