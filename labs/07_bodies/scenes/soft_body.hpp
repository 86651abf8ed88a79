// A jelly on the floor: lab 04's springs and semi-implicit Euler, on this lab's lattice.
#pragma once

#include "bodies.hpp"
#include "scene/answers.hpp"
#include "scene/props.hpp"

namespace plab::bodies {

inline constexpr double density = 1000;  // kg/m³

inline State at_rest(const Lattice& lattice) {
  State state;
  for (const Vec3& node : lattice.nodes) state.push_back({node, Vec3{0}});
  return state;
}

inline constexpr double usual_firmness = 2;

struct Recipe {
  double young = 1e5;                ///< Pa
  double firmness = usual_firmness;  ///< κ / E. At 0 there are only springs.
  double damping_time = 0.008;       ///< τ, in s

  bool operator==(const Recipe&) const = default;
};

class SoftBody {
 public:
  /// `feet` are the points of the skin that the floor stops. The nodes pass through it.
  SoftBody(Lattice lattice, std::vector<Anchor> feet, const Recipe& recipe)
      : lattice{std::move(lattice)}, feet{std::move(feet)}, state{at_rest(this->lattice)} {
    for (const double mass : this->lattice.masses) system.inertias.push_back({mass});
    system.gravity = earth_gravity;
    set_recipe(recipe);
  }

  void set_recipe(const Recipe& recipe) {
    if (recipe == recipe_ && !system.links.empty()) return;
    recipe_ = recipe;
    system.links = with_ends_below(state.size(), "Stage 07.2: lattice_links",
                                   lattice_links(lattice, {recipe.young, recipe.damping_time}));
  }

  double bulk() const { return recipe_.firmness * recipe_.young; }

  /// A step that is short enough. A cell's fastest motion is its breathing, at ω² = (8E + 12κ)/ρa²,
  /// and the dampers slow it at the rate γ = 8τE/ρa². Steps are stable while h²ω² + 2hγ < 4. Volume
  /// forces stiffen as a cell spreads, so κ counts several times.
  double safe_step() const {
    const double square = 8 + 12 * 4 * recipe_.firmness;
    const double gamma = 8 * recipe_.damping_time / crossing_time();
    return 0.8 * crossing_time() * (std::sqrt(gamma * gamma + 4 * square) - gamma) / square;
  }

  int steps_in(double seconds) const {
    return static_cast<int>(std::ceil(seconds / std::min(safe_step(), 0.002)));
  }

  /// How much of `seconds` it can do without keeping the viewer waiting.
  double affordable(double seconds) const {
    constexpr double most_work = 5e6;  // Links times steps.
    return std::min(seconds, safe_step() * most_work / (system.links.size() + 1));
  }

  void advance(double seconds, double friction) {
    const integration::Dynamics a = [&](const State& now, double /*t*/) {
      std::vector<Vec3> result = integration::accelerations(system, now);
      if (bulk() == 0) return result;
      const std::vector<Vec3> forces =
          of_size(now.size(), "Stage 07.4: volume_forces", volume_forces(lattice, bulk(), now));
      for (std::size_t i = 0; i < now.size(); ++i) result.at(i) += forces.at(i) / lattice.masses[i];
      return result;
    };
    const int steps = steps_in(seconds);
    for (int n = 0; n < steps; ++n) {
      state = integration::semi_implicit_euler_step(state, a, 0, seconds / steps);
      for (const Anchor& foot : feet) land(foot, friction, seconds / steps);
    }
  }

  /// Adds `change` to the velocity of a point, as if it had come `ago` seconds earlier.
  void kick(const Anchor& anchor, Vec3 change, double ago = 0) {
    const std::array<Vec3, 8> kicks = corner_kicks(anchor, lattice.masses, change);
    for (int c = 0; c < 8; ++c) {
      state[anchor.nodes[c]].velocity += kicks[c];
      state[anchor.nodes[c]].position += ago * kicks[c];
    }
  }

  /// The least volume_ratio() of a cell's corners.
  double worst_corner(const Cell& cell) const {
    double worst = INFINITY;
    for (int c = 0; c < 8; ++c) {
      worst = std::min(worst, volume_ratio(cell, c, lattice.grid.spacing, state));
    }
    return worst;
  }

  double inverted_cells() const {
    return std::count_if(lattice.cells.begin(), lattice.cells.end(),
                         [&](const Cell& cell) { return worst_corner(cell) < 0; });
  }

  Lattice lattice;
  std::vector<Anchor> feet;
  State state;
  integration::System system;

 private:
  /// How long sound takes to cross a cell.
  double crossing_time() const { return lattice.grid.spacing * std::sqrt(density / recipe_.young); }

  /// Takes away the part of the last step that carried a foot under the floor.
  void land(const Anchor& foot, double friction, double h) {
    if (state.at(foot.nodes[0]).position.y > 3 * lattice.grid.spacing) return;
    const auto [x, v] = carried(foot, state);
    if (x.y >= 0) return;
    const Vec3 excess{v.x, x.y / h, v.z};
    kick(foot, integration::bounce(excess, {0, 1, 0}, {0, friction}) - excess, h);
  }

  Recipe recipe_;
};

}  // namespace plab::bodies
