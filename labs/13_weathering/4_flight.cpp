// Stage 13.4, flight. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

std::optional<Hit> fly_straight(const World& world, const Ray& ray) {
  not_written("13.4", "fly_straight", world, ray);
}

std::optional<Hit> fly_parabola(const World& world, const State& start) {
  not_written("13.4", "fly_parabola", world, start);
}

State rebound(const World& world, const Hit& hit, Random& random) {
  not_written("13.4", "rebound", world, hit, random);
}

}  // namespace plab::weathering
