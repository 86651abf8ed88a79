// What the scenes of one system of atoms share: its atoms can be clicked and dragged.
#pragma once

#include "scenery/atoms.hpp"
#include "simulation/lattices.hpp"
#include "simulation/measurements.hpp"

namespace plab::lennard_jones {

class AtomScene : public Scene {
 public:
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> atoms;
    for (std::uint32_t i = 0; i < system_.size(); ++i) {
      atoms.push_back({i, place(i), radius(), color(i), system_.sample.state[i].velocity});
    }
    return atoms;
  }

  /// The four kinds of force on an atom.
  Inspection inspect(std::uint32_t id, DrawList& /*list*/) const override {
    if (!system_.written.sums) return {};
    const World& world = system_.world;
    const Particle& atom = system_.sample.state.at(id);
    // total_forces() gives one kind alone in a world that has no other.
    const auto alone = [&](const World& only) {
      return total_forces(only, {atom}, std::vector<Vec3>(1)).at(0);
    };
    return {{},
            {{"pairs", system_.sample.sums.forces.at(id)},
             {"walls", walls_force(world, atom.position)},
             {"gravity", alone({.mass = world.mass, .gravity = world.gravity})},
             {"damping", alone({.damping = world.damping})}},
            true};
  }

  /// Sends an atom towards the mouse, slowly enough for its neighbours to follow.
  void drag(std::uint32_t id, Vec3 to) override {
    Vec3 offset = to - place(id);
    if (system_.dimensions == 2) offset.z = 0;
    system_.sample.state.at(id).velocity = offset * (3 / std::max(glm::length(offset), 1.0));
  }

 protected:
  AtomScene(Setup& setup, int dimensions)
      : system_{WrittenStages{setup}, dimensions, Random{setup.seed()}} {}

  virtual Color color(std::size_t atom) const = 0;
  /// Where an atom is drawn.
  virtual Vec3 place(std::size_t atom) const { return position_in_box(system_, atom); }
  virtual double radius() const { return atom_radius; }

  void draw_atoms(DrawList& list) const {
    for (std::size_t i = 0; i < system_.size(); ++i) list.sphere(place(i), radius(), color(i), 0.1);
  }

  AtomSystem system_;
};

}  // namespace plab::lennard_jones
