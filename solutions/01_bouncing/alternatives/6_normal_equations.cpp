// Solves the 2×2 normal equations by Cramer's rule, and averages logarithms.
#include "bouncing.hpp"

namespace plab::bouncing {

State fit_launch(std::span<const Sample> samples, Vec3 gravity) {
  double n = 0, st = 0, stt = 0;
  Vec3 sq, stq;
  for (const auto& [t, p] : samples) {
    const Vec3 q = p - gravity * (t * t / 2);
    n += 1;
    st += t;
    stt += t * t;
    sq += q;
    stq += t * q;
  }
  const double determinant = n * stt - st * st;
  return {(stt * sq - st * stq) / determinant, (n * stq - st * sq) / determinant};
}

std::vector<double> peak_heights(std::span<const Sample> samples) {
  std::vector<double> peaks;
  bool rising = false;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const bool rises = samples[i].position.y > samples[i - 1].position.y;
    if (rising && !rises) peaks.push_back(samples[i - 1].position.y);
    rising = rises;
  }
  return peaks;
}

double restitution_from_peaks(std::span<const double> peaks, double radius) {
  double sum = 0;
  for (std::size_t i = 1; i < peaks.size(); ++i) {
    sum += std::log(std::sqrt((peaks[i] - radius) / (peaks[i - 1] - radius)));
  }
  return std::exp(sum / static_cast<double>(peaks.size() - 1));
}

}  // namespace plab::bouncing
