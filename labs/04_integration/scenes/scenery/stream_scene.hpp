// Draws, plots and measures a stream of particles. Each scene adds its own obstacles.
#pragma once

#include <algorithm>
#include <array>

#include "../simulation/particle_stream.hpp"

namespace plab::integration {

class StreamScene : public Scene {
 public:
  void step(double time) override {
    stream_.step(
        time, [&](Vec3 from, Vec3 to) { return first_hit(from, to); },
        [&](std::span<const Vec3> path) { return has_entered(path); });
    speeds_.add({time, mean_speed()});
  }

  void draw(DrawList& list) const override {
    Series spread{"", palette(6), {}};
    for (int bin = 0; bin < 20; ++bin) spread.points.emplace_back((bin + 0.5) / 4, 0);
    for (const Grain& grain : stream_.grains()) {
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
      return static_cast<double>(
          std::count_if(stream_.grains().begin(), stream_.grains().end(), is_counted));
    };
    return {{"particles", count([](const Grain& grain) { return grain.generation >= 0; })},
            {"mean_speed", mean_speed(), "m/s"},
            {"passed_through", count([](const Grain& grain) { return grain.passed_through; })}};
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (std::uint32_t id = 0; id < stream_.grains().size(); ++id) {
      const Grain& grain = stream_.grains()[id];
      if (grain.generation < 0) continue;
      list.push_back({id, grain.particle.position, radius_of(grain), color_of(grain),
                      grain.particle.velocity});
    }
    return list;
  }

  /// A contact's force is its impulse, spread over the frame.
  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    const Grain& grain = stream_.grains()[id];
    Inspection inspection{
        {{"mass", mass, "kg"}, {"age", ParticleStream::lifetime - grain.time_left, "s"}},
        {{"gravity", {0, -ParticleStream::g * mass, 0}}}};
    if (glm::length(grain.kick) > 1e-12)
      inspection.forces.push_back({"contact", mass * grain.kick / frame_seconds});
    return inspection;
  }

 protected:
  StreamScene(Setup& setup, double wander) : stream_{setup, wander} {}

  /// The first hit on anything but the floor.
  virtual std::optional<Hit> first_hit(Vec3 from, Vec3 to) const = 0;
  /// Whether a particle that followed this path has got into an obstacle through its surface.
  virtual bool has_entered(std::span<const Vec3> path) const = 0;

 private:
  static constexpr double mass = 0.01;  // kg. Only the inspection needs one.

  static double radius_of(const Grain& grain) {
    return ParticleStream::radius * std::min(1.0, 2 * grain.time_left);
  }

  static Color color_of(const Grain& grain) {
    static const std::array stops{rgb(0xff2d8a), rgb(0xff7a1f), rgb(0xffe14d), rgb(0xffffff)};
    const double heat = std::fmin(glm::length(grain.particle.velocity) / 2, 2.999);
    const auto stop = static_cast<std::size_t>(heat);
    return blend(stops[stop], stops[stop + 1], heat - stop);
  }

  double mean_speed() const {
    double sum = 0;
    double count = 0;
    for (const Grain& grain : stream_.grains()) {
      if (grain.generation < 0) continue;
      sum += glm::length(grain.particle.velocity);
      ++count;
    }
    return count > 0 ? sum / count : 0;
  }

  ParticleStream stream_;
  History<Vec2> speeds_;
};

}  // namespace plab::integration
