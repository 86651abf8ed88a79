// Shows the path of one γ-ton after another, hit by hit, coloured by its motion.
#include "scenery/chance_controls.hpp"
#include "scenery/models.hpp"
#include "scenery/painted_mesh.hpp"
#include "simulation/ray_casting.hpp"
#include "simulation/surfel_setup.hpp"
#include "simulation/weathering_system.hpp"
#include "simulation/written_stages.hpp"

namespace plab::weathering {
namespace {

class Paths : public Scene {
 public:
  explicit Paths(Setup& setup)
      : controls_{setup},
        tempo_{setup.live_number({"tempo", 15, 0, 60, "hits/s", "How fast a path is shown"})},
        random_{setup.seed()} {
    has_chances_ = has_chances(setup);
    has_tracing_ = has_tracing(setup);
    world_ = {.cast = make_ray_caster(model_.mesh, 0),
              .speed = 1.8,
              .stride = 0.03,
              .wander = 0.4,
              .most_hits = controls_.most_hits};
    painted_mesh_.paint(skin_, true);
    if (!has_tracing_) return;
    skin_ = make_skin(model_.mesh, 5000, random_);
    for (Surfel& surfel : skin_.surfels) surfel.reflectance = controls_.reflectance;
    next_ton();
  }

  void step(double /*time*/) override {
    stops_shown_ += tempo_ * frame_seconds;
    if (has_tracing_ && stops_shown_ > path_.size() + 25) next_ton();
  }

  void draw(DrawList& list) const override {
    painted_mesh_.draw(list);
    list.surfaces.back().second.color = rgb(0xc4c8d4);
    draw_path(list, world_, ray_, path_, static_cast<std::size_t>(stops_shown_));
    if (has_chances_) list.plots = {controls_.plot()};
  }

  std::vector<Probe> probes() const override { return {{"hits", 1.0 * path_.size()}}; }

 private:
  /// Most γ-tons soon fly away, so this traces 300 and shows the one with the most varied path.
  void next_ton() {
    double best = -1;
    for (int n = 0; n < 300; ++n) {
      const Ray ray =
          from_sky({0, 0.7, 0.1}, 0.9, {glm::normalize(Vec3{-0.6, -0.6, -1}), 0.4}, random_);
      std::vector<Stop> path = checked_trace(world_, skin_, ray, controls_.first, random_);
      std::array<double, 4> lengths{};
      for (std::size_t i = 1; i < path.size(); ++i) {
        lengths.at(static_cast<std::size_t>(path[i - 1].motion)) +=
            glm::distance(path[i - 1].hit.position, path[i].hit.position);
      }
      double score = !path.empty() && path.back().motion == Motion::settled ? 1 : 0;
      for (const double length : lengths) score += std::min(length, 0.7);
      if (score <= best) continue;
      best = score;
      ray_ = ray;
      path_ = std::move(path);
    }
    stops_shown_ = 0;
  }

  ChanceControls controls_;
  const double& tempo_;
  Random random_;
  bool has_chances_ = false, has_tracing_ = false;
  WeatheredModel model_ = garden();
  PaintedMesh painted_mesh_{model_, 50'000};
  World world_;
  Skin skin_;
  Ray ray_;
  std::vector<Stop> path_;
  double stops_shown_ = 0;
};

const bool registered = register_scene<Paths>("weathering/paths");

}  // namespace
}  // namespace plab::weathering
