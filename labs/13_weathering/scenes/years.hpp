/// \file
/// What the six scenes of ageing share: each iteration traces γ-tons, delivers them, and ages the
/// surfels. A scene gives it a model and sources, and a preset gives it rules.
#pragma once

#include "canvas.hpp"
#include "rules.hpp"
#include "sculptures.hpp"

namespace plab::weathering {

struct Source {
  std::function<Ray(Random&)> ray;
  Chances chances;
  Amounts output{};  ///< In a year: an amount, times the m² that it would cover.
  double share = 1;  ///< Of all the γ-tons.
};

inline Amounts amounts_of(std::initializer_list<std::pair<Substance, double>> list) {
  Amounts amounts{};
  for (const auto& [substance, amount] : list) amounts[substance] = amount;
  return amounts;
}

/// The centre and radius of a ball that holds a model.
inline std::pair<Vec3, double> ball_round(const Mesh& mesh) {
  const Bounds box = bounds(mesh);
  const Vec3 centre = (box.low + box.high) / 2.0;
  double radius = 0;
  for (const Vec3& p : mesh.positions) radius = std::max(radius, 1.01 * glm::distance(p, centre));
  return {centre, radius};
}

/// A sky over a model. A surface that faced every one of its γ-tons would get `yearly`.
inline Source sky_over(const Mesh& mesh, Cone cone, Chances chances, Amounts yearly, double share) {
  const std::pair<Vec3, double> ball = ball_round(mesh);
  for (double& amount : yearly) amount *= pi * ball.second * ball.second;
  cone.axis = glm::normalize(cone.axis);
  return {[=](Random& random) { return from_sky(ball.first, ball.second, cone, random); }, chances,
          yearly, share};
}

inline constexpr Chances running{0, 0, 1};
inline constexpr Chances splashing{0.3, 0.5, 0.2};

class Years : public Scene {
 public:
  void step(double /*time*/) override {
    if (!weathers_) return;
    for (owed_ += tempo_ * substeps_ * frame_seconds; owed_ >= 1; owed_ -= 1) iterate();
  }

  void draw(DrawList& list) const override {
    if (painted_ != iterations_) repaint();
    canvas_->draw(list);
    list.sun = sun;
    if (shown_ > 0) list.legends = {scale_};
    list.plots = {{"Mean amounts", {"years"}, {"amount"}, history_}};
    if (traces_ && path_ >= 1) draw_one_path(list);
  }

  std::vector<Probe> probes() const override {
    std::vector<Probe> probes{{"years", years()}, {"mean_hits", mean_hits_}};
    for (std::size_t i = 0; i < watched_.size(); ++i) {
      probes.push_back({history_[i].name, means_[i]});
    }
    return probes;
  }

  std::vector<Tracked> tracked() const override { return {}; }

 protected:
  struct Batch {
    std::size_t tons;
    Amounts load;
  };

  /// `count` is the default and the greatest number of γ-tons in a year.
  Years(Setup& setup, std::vector<Substance> watched, double surfels = 40'000,
        Vec2 count = {2000, 20'000})
      : tempo_{setup.live_number({"tempo", 7.5, 0, 20, "years/s", "How fast time passes"})},
        path_{setup.live_number({"path", 0, 0, 40, "", "From 1 up, shows that γ-ton's path"})},
        feedback_{setup.flag("feedback", true, "Whether coats change the reflectance")},
        count_{setup.integer({"count", count.x, 100, count.y, "",
                              "γ-tons in a year. Fewer make puddles, which run off and age it less",
                              true})},
        substeps_{setup.integer(
            {"substeps", 4, 1, 12, "", "Iterations in a year. The amounts depend a little on it"})},
        surfels_{
            setup.integer({"surfels", surfels, 1000, 150'000, "",
                           "About how many. More make deeper puddles, which age it less", true})},
        seed_{setup.seed()},
        watched_{std::move(watched)} {
    Strings views = substance_names();
    views.insert(views.begin(), "surface");
    shown_ = setup.choice("show", views, "The surface, or one substance in false colour");
    scale_.title = views[shown_];
    rules_.add(setup.list("rules", "What γ-tons leave, take and change"));
    rules_.add(setup.list("more_rules", "Rules that come after those"));
    coats_ = read_coats(setup.list("coats", "What covers a surfel, and changes its reflectance"));
    for (const Substance s : watched_)
      history_.push_back({substance_names()[s], palette(history_.size()), {}});
  }

  /// Call it once, when every parameter is declared and `model` and `sources` are set.
  void begin(Setup& setup, double grooves) {
    Trials can{setup};
    traces_ = can.tracing();
    weathers_ = can.transport() && traces_;
    ages_ = can.ageing();
    world = {.cast = caster(model.mesh, grooves),
             .chords = 15,
             .stride = 0.016,
             .wander = wander,
             .most_hits = 120};
    canvas_.emplace(model, 100'000);
    if (weathers_ || traces_) {
      skin = skin_of(model.mesh, surfels_, Random{seed_});
      surfel_area_ = total_area(model.mesh) / skin.surfels.size();
      for (Surfel& surfel : skin.surfels) {
        const bool metallic = is_metal(model.stuffs[model.mesh.faces[surfel.point.face][0]]);
        surfel.amounts[metallic ? metal : stone] = 1;
        surfel.bare = surfel.reflectance = {0.2, 0.15, metallic ? 0.0004 : 0.0006};
      }
      canvas_->tie(skin, can.shares());
    }
    measure();
  }

  /// Traces and delivers an iteration's γ-tons: a batch from each source.
  virtual void let_fall(std::span<const Batch> batches, std::span<const Rule> rules) {
    std::vector<Flight> flights;
    for (std::size_t n = 0; n < batches.size(); ++n)
      flights.resize(flights.size() + batches[n].tons, {n, {}});
    // Tracing changes nothing, so it can use every thread. Delivery then goes in order.
    for_all(flights.size(), 16, [&](std::size_t i) {
      Random random{seed_, (static_cast<std::uint64_t>(iterations_) + 1) << 20U | i};
      const Source& source = sources[flights[i].source];
      flights[i].path = checked_trace(world, skin, source.ray(random), source.chances, random);
    });
    double hits = 0, arrivals = 0;
    for (const Flight& flight : flights) {
      deliver(batches[flight.source].load, flight.path, rules, skin.surfels);
      hits += flight.path.size();
      arrivals += flight.path.empty() ? 0 : 1;
    }
    mean_hits_ = hits / std::max(arrivals, 1.0);
  }
  std::uint64_t iteration_seed() const { return Random{seed_, 1U + iterations_}.bits(); }

  virtual void end_of_year() {}
  Canvas& canvas() { return *canvas_; }

  Monument model;
  std::vector<Source> sources;
  World world;
  Skin skin;
  double wander = 0.25;
  Point sun{-0.5, 0.7, 0.65};

 private:
  struct Flight {
    std::size_t source = 0;
    std::vector<Stop> path;
  };

  double years() const { return 1.0 * iterations_ / substeps_; }

  void iterate() {
    std::vector<Batch> batches;
    for (const Source& source : sources) {
      const auto tons = static_cast<std::size_t>(std::ceil(source.share * count_ / substeps_));
      // More γ-tons each carry less, so that a year's total stays the same.
      batches.push_back({tons, source.output});
      for (double& amount : batches.back().load) amount /= surfel_area_ * tons * substeps_;
    }
    // Equal strides from one edge would all land in the same rows.
    world.stride = Random{seed_, 1U + iterations_}.uniform(0.011, 0.021);
    let_fall(batches, rules_.at_a_hit);
    if (ages_) age();
    if (++iterations_ % substeps_ == 0) end_of_year();
    measure();
  }

  void age() {
    const std::span<const Coat> used = std::span{coats_}.first(feedback_ ? coats_.size() : 0);
    for_all(skin.surfels.size(), 2048, [&](std::size_t i) {
      skin.surfels[i] = aged(skin.surfels[i], rules_.over_time, used, 1.0 / substeps_);
    });
  }

  void measure() {
    means_.assign(watched_.size(), 0);
    for (const Surfel& surfel : skin.surfels) {
      for (std::size_t i = 0; i < watched_.size(); ++i)
        means_[i] += surfel.amounts[watched_[i]] / skin.surfels.size();
    }
    if (iterations_ % substeps_ != 0) return;
    for (std::size_t i = 0; i < watched_.size(); ++i) {
      if (history_[i].points.size() == 600) history_[i].points.erase(history_[i].points.begin());
      history_[i].points.emplace_back(years(), means_[i]);
    }
  }

  void repaint() const {
    // A new mesh takes much of the timeline's memory, so there is one a year.
    canvas_->paint(skin, painted_ / substeps_ != iterations_ / substeps_);
    painted_ = iterations_;
    if (shown_ == 0 || skin.surfels.empty()) return;
    std::vector<double> values;
    double sum = 0, squares = 0;
    for (const Surfel& surfel : skin.surfels) {
      sum += values.emplace_back(surfel.amounts[shown_ - 1]);
      squares += values.back() * values.back();
    }
    scale_.high =
        sum > 0 ? std::min(1.5 * squares / sum, *std::max_element(values.begin(), values.end()))
                : 1;
    scale_.high = std::max(scale_.high, 1e-9);
    canvas_->chart(values, scale_, shown_ - 1 != metal && shown_ - 1 != stone);
  }

  /// The next γ-ton of its number that hits the model more than once.
  void draw_one_path(DrawList& list) const {
    const auto number = static_cast<std::size_t>(path_);
    const Source& source = sources[(number - 1) % sources.size()];
    Random random{seed_, number};
    for (int attempt = 200; attempt >= 0; --attempt) {
      const Ray ray = source.ray(random);
      const std::vector<Stop> path = checked_trace(world, skin, ray, source.chances, random);
      if (path.size() < (attempt > 100 ? 2 : 1)) continue;
      draw_path(list, world, ray, path, path.size());
      return;
    }
  }

  const double &tempo_, &path_;
  bool feedback_;
  int count_, substeps_, surfels_, iterations_ = 0;
  std::uint64_t seed_;
  std::size_t shown_ = 0;
  bool traces_ = false, weathers_ = false, ages_ = false;
  double owed_ = 0, surfel_area_ = 1, mean_hits_ = 0;
  RuleBook rules_;
  std::vector<Coat> coats_;
  std::vector<Substance> watched_;
  std::vector<double> means_;
  std::vector<Series> history_;
  // Painting is put off until a frame is drawn, which in a run with no window is seldom.
  mutable std::optional<Canvas> canvas_;
  mutable int painted_ = -1;
  mutable ColorScale scale_;
};

inline double rain_slider(Setup& setup) {
  return setup.number({"rain", 1, 0, 5, "", "How wet the climate is"});
}

}  // namespace plab::weathering
