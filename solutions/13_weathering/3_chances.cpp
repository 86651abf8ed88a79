// Stage 13.3, chances. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Chances after_hit(const Chances& chances, const Reflectance& reflectance) {
  // BEGIN SOLUTION
  const double ks = std::max(chances.straight - reflectance.straight, 0.0);
  const double kp = std::max(chances.parabolic - reflectance.parabolic, 0.0);
  const double kf = std::max(chances.flow + kp - reflectance.flow, 0.0);
  const double room = std::max(1 - ks - kp, 0.0);  // Rounding might take it below 0.
  return {ks, kp, std::min(kf, room)};
  // END SOLUTION
}

Motion draw_motion(const Chances& chances, Random& random) {
  // BEGIN SOLUTION
  const double rho = random.uniform();
  if (rho < chances.straight) return Motion::straight;
  if (rho < chances.straight + chances.parabolic) return Motion::parabolic;
  if (rho < chances.straight + chances.parabolic + chances.flow) return Motion::flow;
  return Motion::settled;
  // END SOLUTION
}

double mean_hits(Chances chances, const Reflectance& reflectance, int most_hits) {
  // BEGIN SOLUTION
  // The mean of a count is the sum, over n, of the chance that it reaches n.
  double mean = 0;
  double arriving = 1;
  for (int n = 1; n <= most_hits; ++n) {
    mean += arriving;
    chances = after_hit(chances, reflectance);
    arriving *= chances.straight + chances.parabolic + chances.flow;
  }
  return mean;
  // END SOLUTION
}

}  // namespace plab::weathering
