// Two flat crystals are pressed together by their ends, and then pulled until they part.
#include "grips.hpp"
#include "scenery.hpp"

namespace plab::lennard_jones {
namespace {

class Solids : public AtomScene {
 public:
  explicit Solids(Setup& setup)
      : speed_{setup.live_number({"speed", 0.05, 0.02, 0.5, "σ/τ", "Of the grips", true})},
        damping_{setup.live_number({"damping", 0.15, 0, 1, "", "c, of every atom"})},
        repulsion_{setup.integer({"repulsion", 12, 10, 30, "", "n, and m is half of it"})},
        twist_{setup.number({"twist", 0, 0, 30, "°", "Of the right crystal's lattice"})} {
    make_matter(setup, 2);
    begin_round();
  }

  void step(double /*time*/) override {
    Matter& m = matter();
    if (!m.can.moves) return;
    if (grips_.stretch > longest_pull) return begin_round();
    m.world.damping = damping_;
    const double h = 0.12 / std::max(repulsion_, 12);
    const int steps = 2 * std::max(repulsion_, 12);
    // The grips close, wait for the joint to settle, and open.
    if (grips_.stretch <= -0.4 || waited_ > 0) ++waited_;
    const double rate = waited_ == 0 ? -speed_ : waited_ < 45 ? 0 : speed_;
    const double tension = grips_.pull(m.sample, rate, steps, h, [&] { m.advance(1, h); });
    tension_ = glm::mix(tension_, tension, 0.3);
    (rate > 0 ? pulling_ : closing_).add({grips_.stretch, tension_});
    (rate > 0 ? energy_pulling_ : energy_closing_).add({grips_.stretch, m.sample.sums.energy});
  }

  void draw(DrawList& list) const override {
    draw_board(list, {-length - 7, -12}, {length + 7, 12});
    draw_atoms(list);
    for (const double side : {-1, 1}) {
      const Vec3 grip{side * (length + grips_.stretch / 2 + 0.6), 0, 0};
      draw_slab(list, grip - Vec3{0.6, 9.5, 0.6}, grip + Vec3{0.6, 9.5, 0.7}, rgb(0xb8c0d0));
    }
    const Axis stretch{"stretch (σ)", false, Vec2{-1, longest_pull}};
    list.plots = {
        {"Tension",
         stretch,
         {"ε/σ"},
         {{"closing", palette(3), closing_.values()}, {"pulling", palette(2), pulling_.values()}}},
        {"Pair energy",
         stretch,
         {"ε"},
         {{"", palette(3), energy_closing_.values()}, {"", palette(2), energy_pulling_.values()}}}};
  }

  std::vector<Probe> probes() const override {
    return {{"stretch", grips_.stretch, "σ"},
            {"tension", tension_, "ε/σ"},
            {"pair_energy", matter().sample.sums.energy, "ε"},
            {"total_energy", matter().can.moves ? total_energy(matter().world, matter().sample) : 0,
             "ε"}};
  }

 private:
  static constexpr double length = 14, gap = 1.8, longest_pull = 9;

  Color color(std::size_t atom) const override {
    if (grips_.holds(atom)) return rgb(0xb8c0d0);
    return blend(palette(atom < grips_.on_left ? 0 : 7), rgb(0xfff4c0),
                 matter().speed(atom) - 0.15);
  }

  void begin_round() {
    State atoms;
    grips_ = {.stretch = gap};
    for (const double side : {-1, 1}) {
      // Each narrows towards the joint, so that the bar gives way there and not at a grip.
      const auto inside = [&](Vec3 p) {
        const double x = side * p.x;
        return x > (side < 0 ? -0.1 : 0.5) && x < length && std::abs(p.y) < 6 + 0.2 * x;
      };
      grips_.on_left = atoms.size();
      for (Particle atom : flat_crystal(18, side < 0 ? 0 : glm::radians(twist_), inside)) {
        if (side * atom.position.x > length - 1.7) grips_.held.push_back(atoms.size());
        atom.position.x += side * gap / 2;
        atoms.push_back(atom);
      }
    }
    matter().start(atoms, {.repulsion = repulsion_, .attraction = repulsion_ / 2});
    tension_ = 0;
    waited_ = 0;
    closing_ = pulling_ = energy_closing_ = energy_pulling_ = History<Vec2>{5000};
  }

  const double &speed_, &damping_;
  int repulsion_;
  double twist_;
  Grips grips_;
  double tension_ = 0;
  int waited_ = 0;
  History<Vec2> closing_, pulling_, energy_closing_, energy_pulling_;
};

const bool registered = register_scene<Solids>("lennard_jones/solids");

}  // namespace
}  // namespace plab::lennard_jones
