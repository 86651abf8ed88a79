// What the scenes of measured fabric share.
#pragma once

#include "looks.hpp"
#include "swatch.hpp"

namespace plab::cloth {

/// How far a student has got with the measured fabric.
struct Progress {
  explicit Progress(Setup& setup)
      : curves{setup.written([] {
          const Curve curve = stretch_curve(1, 1, 0.5, 4);
          curve_stress(curve, 0.5);
          curve_slope(curve, 0.5);
        })},
        laws{curves && setup.written([] {
          Memory memory;
          respond({}, memory, 1, 1);
        })},
        gauges{laws && setup.written([] {
          overhanging_strip({.density = 1}, Vec3{0}, 1, 1, 2).step(frame_seconds);
        })} {}

  /// As much of the fabric as can be made yet.
  Fabric fabric(Figures figures) const {
    if (!curves) return {.density = figures.weight / 1000};
    if (!laws) figures.rt = 100;
    return fabric_of(figures);
  }

  bool curves, laws, gauges;
};

inline std::vector<NamedForce> gauge_forces_on(const Swatch& swatch, std::size_t particle) {
  return {{"stretch", swatch.forces(Mode::stretch).at(particle)},
          {"shear", swatch.forces(Mode::shear).at(particle)},
          {"bending", swatch.forces(Mode::bending).at(particle)}};
}

}  // namespace plab::cloth
