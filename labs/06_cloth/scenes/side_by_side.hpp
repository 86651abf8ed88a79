// Samples of several measured fabrics in one scene.
#pragma once

#include <fmt/format.h>

#include "swatches.hpp"

namespace plab::cloth {

/// The samples are a few centimetres long, so they are drawn ten times as large, and slowed.
/// Each has one probe.
class SideBySide : public Scene {
 public:
  void step(double time) override {
    if (!progress_->gauges) return;
    const double h = frame_seconds / slowing;
    for (std::size_t n = 0; n < samples_.size(); ++n) {
      Swatch& swatch = samples_[n].swatch;
      const double gust = std::max(std::sin(1.5 * time), 0.0);
      swatch.system.air.wind = {0, *draught_ * gust * gust, 0};
      const bool holds = held_ && held_->first / swatch.state.size() == n;
      const std::size_t particle = holds ? held_->first % swatch.state.size() : 0;
      // The hand only nudges one particle, so that it cannot tear the sample.
      if (holds && !swatch.system.inertias[particle].pinned) {
        const Vec3 way =
            (held_->second - samples_[n].place) / scale - swatch.state[particle].position;
        swatch.state[particle].velocity += 60.0 * way / std::max(1.0, 30 * glm::length(way));
      }
      swatch.step(h);
    }
    held_.reset();
    const std::vector<Probe> now = probes();
    for (std::size_t n = 0; n < samples_.size(); ++n) {
      samples_[n].history.add({time / slowing, now.at(n).value});
    }
  }

  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const Sample& sample : samples_) {
      const Grid& grid = sample.swatch.grid;
      const double radius = 0.4 * scale * grid.length / (grid.rows - 1);
      for (const Particle& p : sample.swatch.state) {
        list.push_back({static_cast<std::uint32_t>(list.size()), sample.place + scale * p.position,
                        radius, sample.color, p.velocity});
      }
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    const Swatch& swatch = samples_.at(id / samples_[0].swatch.state.size()).swatch;
    const std::size_t n = id % swatch.state.size();
    const double mass = swatch.system.inertias[n].mass;
    Inspection inspection{{{"mass", mass, "kg"}}, {}, progress_->gauges};
    if (!progress_->gauges) return inspection;
    inspection.forces = gauge_forces_on(swatch, n);
    inspection.forces.push_back({"gravity", mass * earth_gravity});
    return inspection;
  }

  void drag(std::uint32_t id, Vec3 place) override { held_ = {id, place}; }

 protected:
  static constexpr double scale = 10;
  static constexpr double slowing = 4;
  static constexpr double damping_time = 0.01;  // s

  struct Sample {
    Figures figures;
    Swatch swatch;
    Skin skin;
    Vec3 place;
    Color color;
    History<Vec2> history{};
  };

  /// Declares the last of the parameters, and finds what is written.
  void prepare(Setup& setup) {
    draught_ = &setup.live_number({"draught", 0, 0, 4, "m/s", "Puffs of air from below"});
    has_friction_ = setup.flag("friction", true, "Whether yarns rub, where that is measured");
    progress_.emplace(setup);
  }

  Fabric fabric_for(Figures figures) const {
    if (!has_friction_) {
      figures.hg = figures.hb = 0;
      figures.rt = 100;
    }
    Fabric fabric = progress_->fabric(figures);
    set_damping_time(fabric, damping_time);
    return fabric;
  }

  void add(const Figures& figures, Swatch swatch, Vec3 place, Vec2 checks) {
    const Color color = palette(std::array{1, 0, 3, 4}.at(samples_.size()));
    swatch.system.air.linear = 1.2 * swatch.grid.width * swatch.grid.length / swatch.state.size();
    const Skin skin{swatch.grid, gingham(color, checks), 4};
    samples_.push_back({figures, std::move(swatch), skin, place, color});
  }

  Plot plot_of_probes(const char* title, const char* axis) const {
    Plot plot{title, {"the cloth's time (s)"}, {axis}};
    for (const Sample& sample : samples_) {
      plot.series.push_back({sample.figures.name, sample.color, sample.history.values()});
    }
    return plot;
  }

  static Figures figures_named(const std::string& name) {
    const std::vector<Figures>& all = published_figures();
    return *std::find_if(all.begin(), all.end(), [&](const Figures& f) { return f.name == name; });
  }

  /// Asks which fabric goes in each place.
  static std::vector<Figures> chosen_figures(Setup& setup, const Strings& defaults) {
    std::vector<Figures> chosen;
    for (const std::string& first : defaults) {
      Strings names{first};
      for (const Figures& figures : published_figures()) {
        if (figures.name != first) names.push_back(figures.name);
      }
      const std::string key = fmt::format("fabric_{}", chosen.size() + 1);
      chosen.push_back(figures_named(names.at(setup.choice(key, names, "From the left"))));
    }
    return chosen;
  }

  std::vector<Sample> samples_;

 private:
  std::optional<Progress> progress_;
  const double* draught_ = nullptr;
  bool has_friction_ = true;
  std::optional<std::pair<std::uint32_t, Vec3>> held_;
};

}  // namespace plab::cloth
