// A cluster, from a file or from chance, relaxes into the nearest minimum of its energy.
#include "configuration.hpp"
#include "descent.hpp"
#include "molecule.hpp"

namespace plab::lennard_jones {
namespace {

class Cluster : public Scene {
 public:
  explicit Cluster(Setup& setup)
      : file_{setup.file("configuration", "Atoms as XYZ")},
        count_{setup.integer({"atoms", 55, 2, 200, "", "With no file: how many to scatter"})},
        damping_{setup.live_number({"damping", usual_damping, 0, 100, "1/τ", "γ at the start"})} {
    Random random{setup.seed()};
    start_ = file_.empty() ? loose_ball(count_, random)
                           : load_configuration(file_, {.most_atoms = 1000, .box = false}).atoms;
    require_apart();
    // Far from the origin, rounding would swallow the last small steps.
    const Vec3 centre = centre_of(start_);
    for (Particle& atom : start_) atom.position -= centre;
    const Abilities can{setup};
    if (can.sums) descent_ = std::make_unique<Descent>(start_, random);
    moves_ = can.sums && can.cools;
    record(0);
  }

  void step(double time) override {
    if (!moves_ || (time > 2 * frame_seconds && descent_->is_done())) return;
    descent_->advance(8, damping_);
    record(time);
  }

  void draw(DrawList& list) const override {
    draw_clusters(list, shown_, sticks_);
    list.plots = {
        {"Energy", {"time (s)"}, {"ε"}, {{"", palette(0), energies_.values()}}},
        {"Largest force", {"time (s)"}, {"ε/σ", true}, {{"", palette(3), forces_.values()}}}};
  }

  std::vector<Probe> probes() const override {
    return {{"potential_energy", descent_ ? descent_->sums.energy : 0, "ε"},
            {"largest_force", descent_ ? descent_->largest_force() : 0, "ε/σ"}};
  }

  std::vector<Tracked> tracked() const override { return shown_; }

  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    if (!descent_) return {};
    return {{}, {{"pairs", descent_->sums.forces.at(id)}}};
  }

 private:
  void require_apart() const {
    for (std::size_t b = 0; b < start_.size(); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        if (glm::distance(start_[a].position, start_[b].position) >= 1e-6) continue;
        throw InputError{
            fmt::format("{}: atoms {} and {} are in the same place, so their energy is infinite.",
                        file_, a + 1, b + 1)};
      }
    }
  }

  void record(double time) {
    shown_.clear();
    sticks_.clear();
    show_cluster(descent_ ? descent_->atoms : start_, {}, shown_, sticks_);
    if (!descent_ || frames_++ % 4 != 0) return;
    // Overlapping atoms would dwarf the rest of the curve.
    if (descent_->sums.energy < 0) energies_.add({time, descent_->sums.energy});
    forces_.add({time, descent_->largest_force()});
  }

  std::string file_;
  int count_;
  const double& damping_;
  State start_;
  std::unique_ptr<Descent> descent_;
  bool moves_ = false;
  int frames_ = 0;
  std::vector<Tracked> shown_;
  std::vector<Line> sticks_;
  History<Vec2> energies_{3000}, forces_{3000};
};

const bool registered = register_scene<Cluster>("lennard_jones/cluster");

}  // namespace
}  // namespace plab::lennard_jones
