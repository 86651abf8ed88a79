// Fast turns and kicks in three layers of skirts.
#include "dress.hpp"
#include "show.hpp"

namespace plab::characters {
namespace {

class Dance : public Show {
 public:
  explicit Dance(Setup& setup)
      : Show{setup},
        tempo_{setup.live_number({"tempo", 1, 0, 1.5, "", "Of the dance"})},
        stiffness_{setup.live_number(
            {"stiffness", Dress::usual_stiffness, 0.002, 0.1, "", "s of the inner skirt", true})},
        friction_{setup.live_number({"friction", 0.1, 0, 1, "", "Against the body"})},
        layers_{setup.flag("layers", true, "Whether each skirt lifts those over it")},
        dress_{Skills{setup, 8}} {
    dress_.keeps_layers = layers_;
  }

  void step(double time) override {
    clock_ += tempo_ * frame_seconds;
    dress_.set_stiffness(stiffness_);
    dress_.figure.solver.friction = friction_;
    dress_.advance(clock_);
    double fastest = 0;
    for (const Particle& p : dress_.figure.particles()) {
      if (!p.driven) fastest = std::max(fastest, glm::length(p.velocity));
    }
    speed_.add({time, fastest});
    sunken_.add({time, sunken_now_ = dress_.sunken()});
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    draw_figure(list, dress_.figure.surfaces());
    list.plots = {time_plot("Fastest cloth", "m/s", speed_),
                  time_plot("On the wrong side", "particles", sunken_, 1)};
    list.plots[1].y.range = {-3, 103};
  }

  std::vector<Probe> probes() const override {
    return sizes_and(dress_.figure.triangles(),
                     {{"sunken", sunken_now_}, {"contacts", std::round(solver().contacts)}});
  }

 private:
  const Solver& solver() const override { return dress_.figure.solver; }

  const double &tempo_, &stiffness_, &friction_;
  bool layers_;
  Dress dress_;
  double clock_ = 0, sunken_now_ = 0;
  Floor floor_{rgb(0xf4ead8), rgb(0xc8a888)};
  History<Vec2> speed_{480}, sunken_{480};
};

const bool registered = register_scene<Dance>("characters/dance");

}  // namespace
}  // namespace plab::characters
