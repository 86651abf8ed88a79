// A flat liquid in a periodic box is cooled until it freezes into grains.
#include "cooler.hpp"
#include "scenery.hpp"

namespace plab::lennard_jones {
namespace {

class Freezing : public AtomScene {
 public:
  explicit Freezing(Setup& setup)
      : cooler_{setup, 1.2, 0.1, 8},
        density_{setup.number({"density", 0.8, 0.2, 0.95, "1/σ²", "Atoms per area"})},
        across_{setup.integer({"across", 34, 10, 100, "", "Atoms along each side"})},
        shows_grains_{setup.choice("colour", {"grain", "order"}, "ψ₆'s direction or length") == 0} {
    Matter& m = make_matter(setup, 2);
    const double spacing = 1 / std::sqrt(density_);
    m.world.box = {across_ * spacing * Vec3{1, 1, 0}};
    m.world.skin = 0.5;
    m.start(loose_block({across_, across_, 1}, Vec3{spacing}, m.random));
    measure(0);
  }

  void step(double time) override {
    Matter& m = matter();
    m.advance(12, 0.01);
    m.bathe(cooler_.at(time, m.can), 1, 0.12);
    measure(time);
  }

  void draw(DrawList& list) const override {
    draw_board(list, Vec2{-1}, Vec2{drawn_side + 1});
    draw_atoms(list);
    list.plots = {{"Cooling", {"time (s)"}, {""}, {{"T", palette(0), heats_.values()}}}};
    if (!matter().can.measures) return;
    list.plots[0].series.push_back({"local order", palette(3), locals_.values()});
    list.plots[0].series.push_back({"global", palette(1), globals_.values()});
    list.plots.push_back(distribution_plot(distribution_));
    if (!shows_grains_) list.legends = {order_scale_};
  }

  std::vector<Probe> probes() const override {
    return {{"temperature", matter().heat(), "ε"},
            {"pair_energy", matter().energy_per_atom(), "ε"},
            {"local_order", order_.local},
            {"global_order", order_.global}};
  }

 private:
  static constexpr double drawn_side = 40;

  double scale() const { return drawn_side / matter().world.box.size.x; }
  Vec3 place(std::size_t atom) const override { return scale() * matter().shown(atom); }
  double radius() const override { return scale() * atom_radius; }

  Color color(std::size_t atom) const override {
    if (psi_.empty()) return glow_color(matter().speed(atom) / 2.5);
    const Vec2 psi = psi_[atom];
    if (!shows_grains_) return order_scale_(glm::length(psi));
    // A wheel of colours.
    constexpr std::array wheel{0, 2, 3, 7, 4};
    const double turn = 5 * (std::atan2(psi.y, psi.x) / (2 * pi) + 1);
    const auto k = std::isfinite(turn) ? static_cast<std::size_t>(turn) : 0;
    const Color hue = blend(palette(wheel[k % 5]), palette(wheel[(k + 1) % 5]), turn - k);
    return ordered_color(hue, psi);
  }

  void measure(double time) {
    const Matter& m = matter();
    if (m.can.measures) {
      psi_ = of_size(m.size(), "Stage 08.8: hexagonal_order",
                     hexagonal_order(m.positions(), m.world.box, m.bonds()));
      order_ = mean_order(psi_);
    }
    if (frames_++ % 4 != 0) return;
    m.follow_distribution(distribution_, 4.8, density_, 0.4);
    heats_.add({time, m.heat()});
    locals_.add({time, order_.local});
    globals_.add({time, order_.global});
  }

  Cooler cooler_;
  double density_;
  int across_;
  bool shows_grains_;
  int frames_ = 0;
  ColorScale order_scale_{"length of ψ₆"};
  std::vector<Vec2> psi_, distribution_;
  Order order_;
  History<Vec2> heats_, locals_, globals_;
};

const bool registered = register_scene<Freezing>("lennard_jones/freezing");

}  // namespace
}  // namespace plab::lennard_jones
