// Stage 13.6, tracing. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Stop stop_at(const World& world, const Skin& skin, const Hit& hit, const Chances& chances,
             Random& random) {
  not_written("13.6", "stop_at", world, skin, hit, chances, random);
}

std::optional<Hit> next_hit(const World& world, const Stop& stop, Random& random) {
  not_written("13.6", "next_hit", world, stop, random);
}

std::vector<Stop> trace(const World& world, const Skin& skin, const Ray& ray, Chances chances,
                        Random& random) {
  not_written("13.6", "trace", world, skin, ray, chances, random);
}

}  // namespace plab::weathering
