// Atoms that move with as much of the lab as is written.
#pragma once

#include "lattices.hpp"
#include "scene/answers.hpp"
#include "scene/scene.hpp"

namespace plab::lennard_jones {

inline constexpr double usual_cutoff = 2.5;
/// Between a crystal's first neighbours and its second.
inline constexpr double bond_length = 1.4;

inline std::vector<Pair> checked_pairs(std::span<const Vec3> positions, const Box& box,
                                       double radius) {
  return with_ends_below(positions.size(), "Stage 08.3: near_pairs",
                         near_pairs(positions, box, radius));
}

inline PairSums checked_sums(const World& world, std::span<const Vec3> positions,
                             std::span<const Pair> pairs) {
  PairSums sums = pair_sums(world.cut, world.box, positions, pairs);
  sums.forces = of_size(positions.size(), "Stage 08.4: pair_sums", std::move(sums.forces));
  return sums;
}

inline Sample checked_sample(std::size_t count, std::string_view source, Sample sample) {
  sample.state = of_size(count, source, std::move(sample.state));
  sample.forces = of_size(count, source, std::move(sample.forces));
  sample.sums.forces = of_size(count, source, std::move(sample.sums.forces));
  sample.pairs = with_ends_below(count, source, std::move(sample.pairs));
  return sample;
}

/// Which stages a scene can use. Each is tried on two atoms.
struct Abilities {
  explicit Abilities(Setup& setup) {
    World world{.box = {Vec3{9}}, .walls = {Plane{}}};
    const State two{{{0, -0.1, 0}, {1, 0, 0}}, {{8, 0.5, 0}, {0, 1, 0}}};
    const std::vector<Vec3> x = positions_of(two);
    const std::vector<Pair> pair{{0, 1}};
    Random random{0};
    wraps = setup.written([&] {
      wrapped(world.box, x[0]);
      nearest_image(world.box, x[1]);
    });
    cuts = setup.written([&] {
      world.cut = cut_off({}, usual_cutoff, Scheme::force_shifted);
      cut_energy(world.cut, 1);
      cut_slope(world.cut, 1);
    });
    lists = wraps && setup.written([&] {
      checked_pairs(x, world.box, usual_cutoff);
      is_stale(x, x, 1);
    });
    sums = cuts && lists && setup.written([&] {
      of_size(2, "Stage 08.4: total_forces",
              total_forces(world, two, checked_sums(world, x, pair).forces));
      wall_force({}, 1, x[0]);
    });
    moves = sums && setup.written([&] {
      const Sample fresh = checked_sample(2, "Stage 08.5: refreshed", refreshed(world, {two}));
      total_energy(world, stepped(world, fresh, 0.01));
    });
    heats = setup.written([&] {
      temperature(two, 1, 3);
      bathed(two, 1, {}, 1, random);
      thermalised(two, 1, 1, 3, random);
    });
    cools = setup.written([&] {
      cooling_schedule(2, 1, 1, 0.5);
      quenched(two, x, {}, 0.01);
    });
    measures = lists && setup.written([&] {
      radial_distribution(x, world.box, {}, 1);
      mean_order(hexagonal_order(x, world.box, pair));
    });
  }

  bool wraps, cuts, lists, sums, moves, heats, cools, measures;
};

class Matter {
 public:
  Matter(const Abilities& can, int dimensions, Random random)
      : can{can}, dimensions{dimensions}, random{random} {}

  /// Starts again with these atoms. Set up `world` first, but for its cut-off.
  void start(State atoms, const Potential& potential = {}, double cutoff = usual_cutoff,
             Scheme scheme = Scheme::force_shifted) {
    sample = {std::move(atoms)};
    if (can.cuts) world.cut = cut_off(potential, cutoff, scheme);
    if (can.moves) {
      sample = checked_sample(size(), "Stage 08.5: refreshed", refreshed(world, sample));
    } else if (can.sums) {
      sample.pairs = checked_pairs(positions(), world.box, cutoff);
      sample.sums = checked_sums(world, positions(), sample.pairs);
    }
  }

  void advance(int steps, double h) {
    const std::size_t count = size();
    for (int n = 0; n < steps && can.moves; ++n) {
      sample = checked_sample(count, "Stage 08.5: stepped", stepped(world, std::move(sample), h));
    }
  }

  /// Without stage 6 there is only damping, which cools.
  void bathe(double target, double rate, double h) {
    world.damping = can.heats ? 0 : rate / 10;
    if (!can.heats || !can.moves || rate == 0) return;
    sample.state = of_size(size(), "Stage 08.6: bathed",
                           bathed(sample.state, world.mass, {target, rate, dimensions}, h, random));
  }

  /// Sends an atom towards a place, slowly enough for its neighbours to follow.
  void pull(std::size_t atom, Vec3 place) {
    Vec3 way = place - shown(atom);
    if (dimensions == 2) way.z = 0;
    sample.state.at(atom).velocity = way * (3 / std::max(glm::length(way), 1.0));
  }

  std::size_t size() const { return sample.state.size(); }
  std::vector<Vec3> positions() const { return positions_of(sample.state); }
  double speed(std::size_t atom) const { return glm::length(sample.state[atom].velocity); }
  double heat() const { return can.heats ? temperature(sample.state, world.mass, dimensions) : 0; }
  double energy_per_atom() const { return sample.sums.energy / size(); }

  /// Where an atom is drawn: in the box.
  Vec3 shown(std::size_t atom) const {
    const Vec3 position = sample.state.at(atom).position;
    return can.wraps ? wrapped(world.box, position) : position;
  }

  Vec3 separation(const Pair& pair) const {
    return nearest_image(world.box, sample.state[pair.b].position - sample.state[pair.a].position);
  }

  /// The listed pairs that touch.
  std::vector<Pair> bonds() const {
    std::vector<Pair> touching;
    for (const Pair& pair : sample.pairs) {
      if (glm::length(separation(pair)) < bond_length) touching.push_back(pair);
    }
    return touching;
  }

  /// Moves `curve` by a share of the way to the present g(r), which smooths it.
  void follow_distribution(std::vector<Vec2>& curve, double range, double density,
                           double share) const {
    if (!can.measures) return;
    const Shells shells{range / 80, 80, dimensions};
    const std::vector<double> g =
        of_size(shells.count, "Stage 08.8: radial_distribution",
                radial_distribution(positions(), world.box, shells, density));
    if (curve.empty()) share = 1;
    curve.resize(g.size());
    for (std::size_t k = 0; k < g.size(); ++k) {
      curve[k] = {(k + 0.5) * shells.width, glm::mix(curve[k].y, g[k], share)};
    }
  }

  /// The four kinds of force on an atom.
  Inspection inspect(std::size_t atom) const {
    if (!can.sums) return {};
    const auto [x, v] = sample.state.at(atom);
    Vec3 walls{0};
    for (const Plane& wall : world.walls) walls += wall_force(wall, world.wall_stiffness, x);
    // total_forces() gives one kind alone in a world that has no other.
    const auto alone = [&](const World& only) {
      return total_forces(only, {sample.state[atom]}, std::vector<Vec3>(1)).at(0);
    };
    return {{},
            {{"pairs", sample.sums.forces.at(atom)},
             {"walls", walls},
             {"gravity", alone({.mass = world.mass, .gravity = world.gravity})},
             {"damping", alone({.damping = world.damping})}},
            true};
  }

  Abilities can;
  int dimensions;
  Random random;
  World world;
  Sample sample;
};

}  // namespace plab::lennard_jones
