// The excess is taken off the flow, each state has a draw of its own, and the mean is recursive.
#include "weathering.hpp"

namespace plab::weathering {

Chances after_hit(const Chances& chances, const Reflectance& reflectance) {
  Chances k{std::fdim(chances.straight, reflectance.straight),
            std::fdim(chances.parabolic, reflectance.parabolic)};
  k.flow = std::fdim(chances.flow + k.parabolic, reflectance.flow);
  k.flow = std::fdim(k.flow, std::fdim(k.straight + k.parabolic + k.flow, 1));
  return k;
}

Motion draw_motion(const Chances& chances, Random& random) {
  if (random.uniform() < chances.flow) return Motion::flow;
  if (random.uniform() * (1 - chances.flow) < chances.parabolic) return Motion::parabolic;
  const double rest = 1 - chances.flow - chances.parabolic;
  return random.uniform() * rest < chances.straight ? Motion::straight : Motion::settled;
}

double mean_hits(Chances chances, const Reflectance& reflectance, int most_hits) {
  if (most_hits == 1) return 1;
  const Chances k = after_hit(chances, reflectance);
  return 1 + (k.flow + k.parabolic + k.straight) * mean_hits(k, reflectance, most_hits - 1);
}

}  // namespace plab::weathering
