// One hero, whose cape and hair are on sliders.
#include "hero.hpp"
#include "show.hpp"

namespace plab::characters {
namespace {

class Cape : public Show {
 public:
  explicit Cape(Setup& setup)
      : Show{setup},
        runs_{setup.choice("clip", {"run", "dance"}, "What the skeleton does") == 0},
        wind_{setup.live_number({"wind", 3, 0, 8, "m/s", "From the front"})},
        gusts_{setup.live_number({"gusts", 0.35, 0, 0.6, "", "As a share of the wind"})},
        tempo_{setup.live_number({"tempo", 1, 0, 1.5, "", "Of the animation"})},
        cloth_{setup.live_number(
            {"cape_stiffness", Hero::usual_cloth, 0.005, 1, "", "s of its groups", true})},
        hair_{setup.live_number(
            {"hair_stiffness", Hero::usual_hair, 0.005, 1, "", "s of its groups", true})},
        hero_{Skills{setup, 6}, dancer(5600), runs_ ? "run" : "dance"} {}

  void step(double time) override {
    clock_ += tempo_ * frame_seconds;
    hero_.set_stiffness(cloth_, hair_);
    hero_.advance(clock_, time, wind_, gusts_);
    swing_.add({time, hero_.figure.swing()});
    strain_.add({time, hero_.figure.solver.strain()});
  }

  void draw(DrawList& list) const override {
    floor_.draw(list, runs_ ? 3 * clock_ : 0);
    draw_figure(list, hero_.figure.surfaces());
    list.plots = {time_plot("Furthest from the animation", "m", swing_),
                  time_plot("Strain of the edges", "r.m.s. (%)", strain_, 1)};
  }

  std::vector<Probe> probes() const override {
    return sizes_and(hero_.figure.triangles(),
                     {{"contacts", std::round(hero_.figure.solver.contacts)},
                      {"strain", hero_.figure.solver.strain(), "%"}});
  }

 private:
  const Solver& solver() const override { return hero_.figure.solver; }

  bool runs_;
  const double &wind_, &gusts_, &tempo_, &cloth_, &hair_;
  Hero hero_;
  double clock_ = 0;
  Floor floor_{rgb(0x9cd070), rgb(0x78b858)};
  History<Vec2> swing_{300}, strain_{300};
};

const bool registered = register_scene<Cape>("characters/cape");

}  // namespace
}  // namespace plab::characters
