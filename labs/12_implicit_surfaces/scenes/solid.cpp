// Two of lab 08's crystals weld, and are pulled until the bar necks and parts. Each atom is a blob.
#include "08_lennard_jones/scenes/simulation/checks.hpp"
#include "08_lennard_jones/scenes/simulation/clamps.hpp"
#include "08_lennard_jones/scenes/simulation/lattices.hpp"
#include "skin.hpp"

namespace plab::implicit_surfaces {
namespace {

class SolidScene : public Scene {
 public:
  explicit SolidScene(Setup& setup)
      : reach_{setup.live_number({"reach", 1.5, 0.6, 2.5, "σ", "R, of each atom"})},
        threshold_{setup.live_number({"threshold", 0.45, 0.05, 1.5, "", "T", true})},
        speed_{setup.live_number({"speed", 0.25, 0.05, 0.6, "σ/τ", "Of the grips", true})},
        controls_{setup, 360},
        can_{setup} {
    world_.damping = 0.1;
    world_.skin = 0.5;
    moves_ = setup.written([&] {
      world_.cut = lennard_jones::cut_off({}, 2.2, lennard_jones::Scheme::force_shifted);
      begin_round();
      advance();
    });
    begin_round();
  }

  void step(double /*time*/) override {
    if (!moves_) return;
    if (grips_.stretch > longest_pull) return begin_round();
    advance();
    if (!closing_) tensions_.add({grips_.stretch, tension_});
  }

  void draw(DrawList& list) const override {
    Exhibit exhibit{{threshold_}, {.mirror = 0.09}, scale * reach_};
    const std::array metals{light_of(0xffc850), light_of(0x70c8f0)};
    for (std::size_t i = 0; i < atoms_.state.size(); ++i) {
      const Vec3 place = scale * atoms_.state[i].position + Vec3{0, 1.1, 0};
      exhibit.cloud.blobs.push_back({place, exhibit.reach});
      exhibit.cloud.colors.push_back(grips_.holds(i) ? light_of(0x8890a0)
                                                     : metals[i < grips_.on_left ? 0 : 1]);
    }
    for (const double side : {-1, 1}) {
      // The grey atoms are gripped, and an arrow shows which way they are moved.
      const double end = scale * (half_length + grips_.stretch / 2 + 1.2);
      list.arrow({side * (closing_ ? end + 0.4 : end), 1.1, 0},
                 {side * (closing_ ? -0.4 : 0.4), 0, 0}, palette(2), 0.045);
    }
    draw_exhibit(list, exhibit, studio_, controls_, can_);
    list.plots = {{"Tension",
                   {"stretch (σ)", false, Vec2{-2, longest_pull}},
                   {"ε/σ"},
                   {{"", palette(2), tensions_.values()}}}};
  }

  std::vector<Probe> probes() const override {
    return {{"atoms", 1.0 * atoms_.state.size()},
            {"stretch", grips_.stretch, "σ"},
            {"tension", tension_, "ε/σ"}};
  }

  /// None: a ghost of the atoms would test lab 08, and hide the skin.
  std::vector<Tracked> tracked() const override { return {}; }

 private:
  static constexpr double scale = 0.17;  // m for each σ.
  static constexpr double half_length = 6.6, gap = 1.6, longest_pull = 13;

  void begin_round() {
    const double side = lennard_jones::fcc_box(10, 1.05).size.x;
    atoms_ = {};
    grips_ = {.stretch = gap};
    for (const double sign : {-1, 1}) {
      grips_.on_left = atoms_.state.size();
      for (const lennard_jones::Particle& atom : lennard_jones::fcc_crystal(10, 1.05)) {
        // Each narrows towards the joint, so that the bar gives way there and not at a grip.
        const Vec3 p = atom.position - side / 2;
        const double x = sign * p.x;
        if (x < 0 || x > half_length || std::hypot(p.y - 0.1, p.z) > 2.6 + 0.17 * x) continue;
        if (x > half_length - 1.3) grips_.held.push_back(atoms_.state.size());
        atoms_.state.push_back({p + Vec3{sign * gap / 2, 0, 0}, Vec3{0}});
      }
    }
    atoms_.forces.resize(atoms_.state.size());
    closing_ = true;
    tension_ = 0;
    tensions_ = History<Vec2>{3000};
  }

  void advance() {
    constexpr int steps = 10;
    constexpr double h = 0.012;
    closing_ = closing_ && grips_.stretch > -1.5;
    const double rate = closing_ ? -speed_ : speed_;
    const std::size_t count = atoms_.state.size();
    const double tension = grips_.pull(atoms_, rate, steps, h, [&] {
      atoms_ = lennard_jones::checked_sample(count, lennard_jones::stepped,
                                             lennard_jones::stepped(world_, std::move(atoms_), h));
    });
    for (const auto& atom : atoms_.state) finite_answer(atom.position, "Stage 08.5: stepped");
    tension_ = glm::mix(tension_, tension, 0.15);
  }

  const double &reach_, &threshold_, &speed_;
  SkinControls controls_;
  Skills can_;
  Studio studio_{.tiles = {7, 4}};
  lennard_jones::World world_;
  lennard_jones::Sample atoms_;
  lennard_jones::Clamps grips_;
  bool moves_ = false, closing_ = true;
  double tension_ = 0;
  History<Vec2> tensions_;
};

const bool registered = register_scene<SolidScene>("implicit_surfaces/solid");

}  // namespace
}  // namespace plab::implicit_surfaces
