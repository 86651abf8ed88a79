// What the scenes of Provot's cloth share: their particles can be clicked and dragged.
#pragma once

#include "looks.hpp"
#include "provot.hpp"

namespace plab::cloth {

/// Its sheets all have the same number of particles, which are numbered one sheet after another.
class Sheets : public Scene {
 public:
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (const ProvotCloth& sheet : sheets_) {
      for (const Particle& particle : sheet.state) {
        list.push_back({static_cast<std::uint32_t>(list.size()), particle.position,
                        0.4 * sheet.spacing(), palette(5), particle.velocity});
      }
    }
    return list;
  }

  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    const ProvotCloth& sheet = sheets_.at(id / sheets_[0].state.size());
    const std::size_t n = id % sheet.state.size();
    const std::size_t row = n / sheet.grid.columns;
    Inspection inspection{
        {{"i", 1.0 * (n % sheet.grid.columns)}, {"j", 1.0 * row}}, {}, sheet.moves()};
    if (!sheet.moves()) return inspection;

    const auto pull_of = [&](const std::vector<Link>& links, Color color) {
      Vec3 sum{0};
      for (const Link& link : links) {
        if (link.a != n && link.b != n) continue;
        const Particle& here = sheet.state.at(n);
        const Particle& there = sheet.state.at(link.a + link.b - n);
        list.line(here.position, there.position, color, 3);
        sum += integration::spring_force(link.spring, here.position, there.position) +
               integration::damping_force(link.spring, here, there);
      }
      return sum;
    };
    const double mass = sheet.system.inertias.at(n).mass;
    inspection.values.push_back({"mass", mass, "kg"});
    inspection.forces = {{"gravity", integration::gravity_force(mass, sheet.system.gravity)},
                         {"structural", pull_of(sheet.threads, palette(2))},
                         {"shear", pull_of(sheet.diagonals, palette(1))},
                         {"flexion", pull_of(sheet.flexions, palette(0))},
                         {"wind", sheet.air_forces().at(n)}};
    return inspection;
  }

  void drag(std::uint32_t id, Vec3 place) override {
    const std::size_t count = sheets_[0].state.size();
    sheets_.at(id / count).hold(id % count, place);
  }

 protected:
  /// Woven cloth shears and bends much more easily than it stretches.
  static Weave soft_weave(double stiffness) {
    return {stiffness, stiffness, stiffness / 4, stiffness / 10, stiffness / 10, 5e-4};
  }

  std::vector<ProvotCloth> sheets_;
};

}  // namespace plab::cloth
