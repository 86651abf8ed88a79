// Five hot clusters are cooled in a bath, each with its own luck, and then quenched.
#include "cooler.hpp"
#include "descent.hpp"
#include "molecule.hpp"

namespace plab::lennard_jones {
namespace {

class Annealing : public Scene {
 public:
  explicit Annealing(Setup& setup)
      : cooler_{setup, 0.4, 0.12, 10},
        count_{setup.integer({"atoms", 13, 4, 55, "", "In each cluster"})} {
    const Abilities can{setup};
    for (std::uint64_t i = 0; i < tries; ++i) {
      Matter& m = clusters_.emplace_back(can, 3, Random{setup.seed(), i});
      // Walls bring back an atom that boils off. Every pair is within the cut-off, for good.
      const Vec3 room{0.8 * std::cbrt(count_) + 0.3};
      m.world.walls = walls_round(-room, room);
      m.world.skin = 100;
      m.start(loose_ball(count_, m.random), {}, 100, Scheme::truncated);
    }
    show();
  }

  void step(double time) override {
    const Abilities& can = clusters_[0].can;
    if (!can.moves) return;
    bath_ = cooler_.at(time, can);
    if (descents_.empty() && can.cools && cooler_.is_over(time)) {
      for (const Matter& m : clusters_) descents_.emplace_back(m.sample.state, m.random);
    }
    for (std::size_t i = 0; i < tries; ++i) {
      if (descents_.empty()) {
        clusters_[i].advance(30, 0.01);
        clusters_[i].bathe(bath_, 0.3, 0.3);
      } else {
        bath_ = 0;
        descents_[i].advance(30, usual_damping / 4);
      }
      smoothed_[i] = frames_ == 0 ? energy(i) : glm::mix(smoothed_[i], energy(i), 0.12);
      if (frames_ % 4 == 0) energies_[i].add({time, smoothed_[i]});
    }
    if (frames_++ % 4 == 0) baths_.add({time, bath_});
    show();
  }

  void draw(DrawList& list) const override {
    draw_clusters(list, shown_, sticks_);
    list.plots = {{"Pair energy, smoothed", {"time (s)"}, {"ε"}},
                  {"The bath", {"time (s)"}, {"T (ε)"}, {{"", palette(5), baths_.values()}}}};
    for (std::size_t i = 0; i < tries; ++i) {
      list.plots[0].series.push_back({"", palette(i), energies_[i].values()});
      list.labels.push_back(
          {stand(i).place - Vec3{0, 2.3, 0}, fmt::format("{:.3f}", energy(i)), palette(i)});
    }
  }

  std::vector<Probe> probes() const override {
    std::array<double, tries> energies{};
    for (std::size_t i = 0; i < tries; ++i) energies[i] = energy(i);
    const auto [best, worst] = std::minmax_element(energies.begin(), energies.end());
    return {{"best_energy", *best, "ε"}, {"worst_energy", *worst, "ε"}};
  }

  std::vector<Tracked> tracked() const override { return shown_; }

 private:
  static constexpr std::size_t tries = 5;

  double energy(std::size_t i) const {
    return (descents_.empty() ? clusters_[i].sample.sums : descents_[i].sums).energy;
  }

  Stand stand(std::size_t i) const {
    const Vec3 place = i < 3 ? Vec3{4.0 * i - 4, 2.3, 0} : Vec3{4.0 * i - 14, -2, 0};
    return {place, std::cbrt(13.0 / count_)};
  }

  void show() {
    shown_.clear();
    sticks_.clear();
    for (std::size_t i = 0; i < tries; ++i) {
      const State& atoms = descents_.empty() ? clusters_[i].sample.state : descents_[i].atoms;
      show_cluster(atoms, stand(i), shown_, sticks_);
    }
  }

  Cooler cooler_;
  int count_, frames_ = 0;
  double bath_ = 0;
  std::vector<Matter> clusters_;
  std::vector<Descent> descents_;
  std::vector<Tracked> shown_;
  std::vector<Line> sticks_;
  std::array<double, tries> smoothed_{};
  std::vector<History<Vec2>> energies_ = std::vector<History<Vec2>>(tries);
  History<Vec2> baths_;
};

const bool registered = register_scene<Annealing>("lennard_jones/annealing");

}  // namespace
}  // namespace plab::lennard_jones
