// Which of stages 5 to 7 are written. The scenes of measured fabric leave out whatever is not.
#pragma once

#include "fabric_sample.hpp"

namespace plab::cloth {

struct WrittenStages {
  explicit WrittenStages(Setup& setup)
      : curves{setup.is_written(stretch_curve, curve_stress, curve_slope)},
        laws{curves && setup.is_written(respond)},
        gauges{laws &&
               setup.is_written(integration::linearise, read_stretch, read_shear, read_bend,
                                strain_rate, add_gauge_forces, integration::implicit_euler_step)} {}

  /// As much of the fabric as can be made yet.
  Fabric fabric(KawabataValues values) const {
    if (!curves) return {.density = values.weight / 1000};
    if (!laws) values.rt = 100;
    return fabric_of(values);
  }

  bool curves, laws, gauges;
};

}  // namespace plab::cloth
