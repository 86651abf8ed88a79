// Stage 1.6, recovering a throw. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

namespace plab::bouncing {

State fit_launch(std::span<const Sample> samples, Vec3 gravity) {
  not_written("01.6", "fit_launch", samples, gravity);
}

std::vector<double> peak_heights(std::span<const Sample> samples) {
  not_written("01.6", "peak_heights", samples);
}

double restitution_from_peaks(std::span<const double> peaks, double radius) {
  not_written("01.6", "restitution_from_peaks", peaks, radius);
}

}  // namespace plab::bouncing
