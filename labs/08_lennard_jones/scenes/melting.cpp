// A pyramid of atoms stands on a plate, in a bath that warms up.
#include "scenery.hpp"

namespace plab::lennard_jones {
namespace {

class Melting : public AtomScene {
 public:
  explicit Melting(Setup& setup)
      : target_{setup.live_number({"temperature", 0.7, 0, 1.5, "ε", "Where the bath is heading"})},
        warming_{setup.live_number({"warming", 0.06, 0.01, 1, "ε/s", "How fast it does so", true})},
        gravity_{setup.live_number({"gravity", 0.08, 0, 0.3, "", "Its acceleration"})},
        storeys_{setup.integer({"storeys", 11, 4, 16, "", "Of the pyramid"})} {
    Matter& m = make_matter(setup, 3);
    m.world.walls =
        walls_round({-half_width, atom_radius, -half_width}, {half_width, 18, half_width});
    m.world.skin = 0.5;
    State atoms;
    for (int storey = 0; storey < storeys_; ++storey) {
      const int across = storeys_ - storey;
      for (int i = 0; i < across * across; ++i) {
        const Vec2 place = Vec2{i % across, i / across} - (across - 1) / 2.0;
        const Vec3 position = 1.105 * Vec3{place.x, storey * std::sqrt(0.5), place.y};
        atoms.push_back({position + Vec3{0, atom_radius, 0}, Vec3{0}});
        colors_.push_back(palette(std::array{7, 1, 3, 2, 6, 0}[6 * storey / storeys_]));
      }
    }
    if (m.can.heats) {
      atoms = of_size(atoms.size(), "Stage 08.6: thermalised",
                      thermalised(atoms, 1, 2 * bath_, 3, m.random));
    }
    m.start(atoms);
    measure();
  }

  void step(double /*time*/) override {
    Matter& m = matter();
    const double most = warming_ * frame_seconds;
    if (m.can.heats) bath_ += std::clamp(target_ - bath_, -most, most);
    m.world.gravity = {0, -gravity_, 0};
    m.advance(12, 0.01);
    m.bathe(bath_, 0.5, 0.12);
    if (++frames_ % 6 == 0) measure();
  }

  void draw(DrawList& list) const override {
    constexpr double edge = half_width + atom_radius;
    draw_plate(list, Vec2{-edge}, Vec2{edge}, blend(rgb(0xdce6f2), rgb(0xffa070), bath_));
    draw_atoms(list);
    list.plots = {{"Pair energy",
                   {"temperature (ε)"},
                   {"ε per atom"},
                   {{"", palette(0), energies_.values(), Series::Style::dots}}}};
    if (matter().can.measures) list.plots.push_back(distribution_plot(distribution_));
  }

  std::vector<Probe> probes() const override {
    return {{"bath", bath_, "ε"},
            {"temperature", matter().heat(), "ε"},
            {"pair_energy", matter().energy_per_atom(), "ε"}};
  }

 private:
  static constexpr double half_width = 9.5;

  Color color(std::size_t atom) const override { return colors_[atom]; }

  void measure() {
    energies_.add({matter().heat(), matter().energy_per_atom()});
    matter().follow_distribution(distribution_, 3.2, 1, 0.4);
  }

  const double &target_, &warming_, &gravity_;
  int storeys_, frames_ = 0;
  double bath_ = 0.05;
  std::vector<Color> colors_;
  std::vector<Vec2> distribution_;
  History<Vec2> energies_;
};

const bool registered = register_scene<Melting>("lennard_jones/melting");

}  // namespace
}  // namespace plab::lennard_jones
