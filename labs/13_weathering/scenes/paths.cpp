// One γ-ton after another, hit by hit, coloured by its state.
#include "canvas.hpp"
#include "dials.hpp"
#include "sculptures.hpp"

namespace plab::weathering {
namespace {

class Paths : public Scene {
 public:
  explicit Paths(Setup& setup)
      : dials_{setup},
        tempo_{setup.live_number({"tempo", 15, 0, 60, "hits/s", "How fast a path is shown"})},
        random_{setup.seed()} {
    Trials can{setup};
    draws_ = can.chances();
    traces_ = can.tracing();
    world_ = {.cast = caster(model_.mesh, 0),
              .speed = 1.8,
              .stride = 0.03,
              .wander = 0.4,
              .most_hits = dials_.most_hits};
    canvas_.paint(skin_, true);
    if (!traces_) return;
    skin_ = skin_of(model_.mesh, 5000, random_);
    for (Surfel& surfel : skin_.surfels) surfel.reflectance = dials_.reflectance;
    next_ton();
  }

  void step(double /*time*/) override {
    shown_ += tempo_ * frame_seconds;
    if (traces_ && shown_ > path_.size() + 25) next_ton();
  }

  void draw(DrawList& list) const override {
    canvas_.draw(list);
    list.surfaces.back().second.color = rgb(0xc4c8d4);
    draw_path(list, world_, ray_, path_, static_cast<std::size_t>(shown_));
    if (draws_) list.plots = {dials_.plot()};
  }

  std::vector<Probe> probes() const override { return {{"hits", 1.0 * path_.size()}}; }

 private:
  /// Most soon fly off. Of a few hundred it takes the one that travels furthest in the most states.
  void next_ton() {
    double best = -1;
    for (int n = 0; n < 300; ++n) {
      const Ray ray =
          from_sky({0, 0.7, 0.1}, 0.9, {glm::normalize(Vec3{-0.6, -0.6, -1}), 0.4}, random_);
      std::vector<Stop> path = checked_trace(world_, skin_, ray, dials_.first, random_);
      std::array<double, 4> lengths{};
      for (std::size_t i = 1; i < path.size(); ++i) {
        lengths.at(static_cast<std::size_t>(path[i - 1].motion)) +=
            glm::distance(path[i - 1].hit.position, path[i].hit.position);
      }
      double interest = !path.empty() && path.back().motion == Motion::settled ? 1 : 0;
      for (const double length : lengths) interest += std::min(length, 0.7);
      if (interest <= best) continue;
      best = interest;
      ray_ = ray;
      path_ = std::move(path);
    }
    shown_ = 0;
  }

  Dials dials_;
  const double& tempo_;
  Random random_;
  bool draws_ = false, traces_ = false;
  Monument model_ = garden();
  Canvas canvas_{model_, 50'000};
  World world_;
  Skin skin_;
  Ray ray_;
  std::vector<Stop> path_;
  double shown_ = 0;
};

const bool registered = register_scene<Paths>("weathering/paths");

}  // namespace
}  // namespace plab::weathering
