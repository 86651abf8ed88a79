/// \file
/// A scene that uses all that the viewer can show, and can be told to break.
#include <unistd.h>

#include <cstdlib>
#include <glm/gtc/matrix_transform.hpp>

#include "core/random.hpp"
#include "geometry/models.hpp"
#include "scene/scene.hpp"

namespace plab {
namespace {

class Sampler : public Scene {
 public:
  explicit Sampler(Setup& setup)
      : radius_{setup.live_number({"radius", 0.04, 0.01, 0.2, "m", "Of a ball, 100%s %n"})},
        count_{setup.integer({"count", 300, 0, 1e6, "", "How many balls"})},
        space_{setup.flag("space", false, "Stars in place of the floor")},
        fault_{setup.choice("fault", {"none", "crash", "hang"}, "What happens after frame 5")},
        plots_{setup.integer({"plots", 3, 0, 3, "", "How many are shown"})} {}

  void step(double time) override {
    time_ = time;
    if (time < 5.5 * frame_seconds) return;
    if (fault_ == 1) std::abort();
    if (fault_ == 2) pause();
  }

  void draw(DrawList& list) const override {
    list.backdrop = space_ ? Backdrop::space : Backdrop::ground;
    Random random{1};
    for (int i = 0; i < count_; ++i) {
      const double share = std::fmod(random.uniform() + time_ / 2, 1);
      const double angle = random.uniform(0, 2 * pi);
      const Vec3 foot =
          share * random.uniform(1.5, 2.5) * Vec3{std::cos(angle), 0, std::sin(angle)};
      list.sphere(foot + Vec3{0, radius_ + 11 * share * (1 - share), 0}, radius_, palette(i % 4));
    }
    list.sphere({1.3, 1.2, 2}, 0.35, with_alpha(palette(1), 0.2));
    list.sphere({-1.5, 2.8, 0}, 0.15, palette(6), 1);
    list.disc({1.3, 0.002, 2}, 0.4, {0, 0, 0, 0.6});
    list.path({{-1.5, 0, 0}, {-1.5, 2.8, 0}, {1.3, 1.2, 2}}, palette(5));
    list.labels.push_back({{-1.5, 3, 0}, "lamp %s", palette(6)});
    list.models.push_back({knot_, rgb(0xe8dcc8), glm::translate(glm::mat4{1}, {0, 0.1, 0})});
    list.plots = {energy_plot(), phase_plot(), error_plot()};
    list.plots.resize(plots_);
  }

  std::vector<Probe> probes() const override {
    return {{"balls", static_cast<double>(count_)},
            {"mean_speed", 1.5 + time_, "m/s"},
            {"error", 1.2e-7, "m"}};
  }

 private:
  static Plot energy_plot() {
    Plot plot{"Energy, ½mv² + ½kx²", {"time (s)"}, {"energy (J)", false, Vec2{0, 2}}};
    for (const char* name : {"explicit Euler", "semi-implicit Euler", "midpoint", "RK4",
                             "velocity Verlet", "implicit Euler", "exact"}) {
      const std::size_t index = plot.series.size();
      Series series{
          name, palette(index), {}, index == 6 ? Series::Style::dashes : Series::Style::line};
      for (int i = 0; i <= 100; ++i) {
        series.points.emplace_back(
            i / 10.0, i / 10 == 4 && index == 3 ? NAN : std::exp((2.0 - index) * i / 200));
      }
      plot.series.push_back(series);
    }
    return plot;
  }

  static Plot phase_plot() {
    Series circle{"", palette(1), {}, Series::Style::dots};
    for (int i = 0; i < 24; ++i) {
      circle.points.emplace_back(std::cos(i * pi / 12), std::sin(i * pi / 12));
    }
    return {"Phase space", {"x (m)"}, {"v / ω (m)"}, {circle}, true};
  }

  static Plot error_plot() {
    Plot plot{"Error at ωt = 1", {"step h (s)", true}, {"error", true}};
    for (const int order : {1, 4}) {
      Series series{
          "order " + std::to_string(order), palette(order), {}, Series::Style::line_and_dots};
      for (int i = 1; i < 11; ++i) series.points.emplace_back(std::exp2(-i), std::exp2(-i * order));
      plot.series.push_back(series);
    }
    return plot;
  }

  const double& radius_;
  int count_;
  bool space_;
  std::size_t fault_;
  int plots_;
  double time_ = 0;
  std::shared_ptr<const Mesh> knot_ = std::make_shared<const Mesh>(stood_on_ground(knot_mesh(), 2));
};

const bool registered = register_scene<Sampler>("viewer/sampler");

}  // namespace
}  // namespace plab
