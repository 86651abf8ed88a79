// What the scenes of Provot's cloth share: their particles can be clicked and dragged.
#pragma once

#include "scenery/cloth_surface.hpp"
#include "scenery/materials.hpp"
#include "scenery/props.hpp"
#include "simulation/step.hpp"

namespace plab::cloth {

/// Its cloths all have the same number of particles, which are numbered one cloth after another.
class ClothScene : public Scene {
 public:
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const ProvotCloth& cloth : cloths_) {
      for (const Particle& particle : cloth.state) {
        list.push_back({static_cast<std::uint32_t>(list.size()), particle.position,
                        0.4 * cloth.spacing(), palette(5), particle.velocity});
      }
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const ProvotCloth& cloth = cloths_.at(id / cloths_[0].state.size());
    const std::size_t n = id % cloth.state.size();
    const std::size_t row = n / cloth.grid.columns;
    Inspection inspection{
        {{"i", 1.0 * (n % cloth.grid.columns)}, {"j", 1.0 * row}}, {}, cloth.moves()};
    if (!cloth.moves()) return inspection;

    const auto pull_of = [&](const std::vector<Link>& links, Color color) {
      Vec3 sum{0};
      for (const Link& link : links) {
        if (link.a != n && link.b != n) continue;
        const Particle& here = cloth.state.at(n);
        const Particle& there = cloth.state.at(link.a + link.b - n);
        list.line(here.position, there.position, color, 3);
        sum += integration::spring_force(link.spring, here.position, there.position) +
               integration::damping_force(link.spring, here, there);
      }
      return sum;
    };
    const double mass = cloth.system.inertias.at(n).mass;
    inspection.values.push_back({"mass", mass, "kg"});
    inspection.forces = {{"gravity", integration::gravity_force(mass, cloth.system.gravity)},
                         {"structural", pull_of(cloth.structural, palette(2))},
                         {"shear", pull_of(cloth.shear, palette(1))},
                         {"flexion", pull_of(cloth.flexion, palette(0))},
                         {"wind", cloth.air_forces().at(n)}};
    return inspection;
  }

  void drag(std::uint32_t id, Vec3 place) override {
    const std::size_t count = cloths_[0].state.size();
    cloths_.at(id / count).drag(id % count, place);
  }

 protected:
  /// Woven cloth shears and bends much more easily than it stretches.
  static Weave soft_weave(double stiffness) {
    return {stiffness, stiffness, stiffness / 4, stiffness / 10, stiffness / 10, 5e-4};
  }

  std::vector<ProvotCloth> cloths_;
};

}  // namespace plab::cloth
